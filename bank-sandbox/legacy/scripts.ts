// The scripts of a site that was written long ago: globals, inline handlers and form fields found by name.

export const MENU_SCRIPT = `
  function go(page) { parent.frames['content'].location.href = '/ib/' + page; }`;

export const SIGN_IN_SCRIPT = `
  if (top != self) top.location.href = '/';
  function vk(key) { document.forms[0].fld2.value += key; }
  function vkClear() { document.forms[0].fld2.value = ''; }`;

/** Reads the page's global `TXN`, which is a `Transaction`. */
export const FORM_SCRIPT = `
  var frm = document.forms[0];
  var amt = frm[TXN.amountField];
  var keyed = amt ? amt.value : '';
  var keyIsDown = false;
  function chkKeyed() { if (amt && amt.value != keyed) amt.value = keyed = ''; }
  if (amt) {
    amt.onpaste = amt.ondrop = function () { return false; };
    amt.onkeydown = function (e) { keyIsDown = e.isTrusted; };
    amt.onkeyup = function () { keyIsDown = false; };
    amt.oninput = function (e) {
      if (keyIsDown && e.isTrusted) keyed = amt.value;
      keyIsDown = false;
      chkKeyed();
    };
    setInterval(chkKeyed, 100);
  }
  TXN.postsBack.forEach(function (name) {
    if (frm[name]) frm[name].onchange = function () { frm.submit(); };
  });
  function doTxn() {
    chkKeyed();
    var question = TXN.question;
    var fields = new URLSearchParams(new FormData(frm));
    var typed = amt ? amt.value.trim().replace(/,/g, '') : '';
    var unchosen = Array.from(frm.querySelectorAll('select')).some(function (list) { return list.value == '0'; });
    // An incomplete form is posted back, and the server says what is wrong with it.
    if (!unchosen && (!amt || /^\\d+(\\.\\d{1,2})?$/.test(typed))) {
      question = question.replace(/{(\\w+)}/g, function (all, name) {
        if (frm[name] == amt) return Number(typed).toLocaleString('en-IN', { minimumFractionDigits: 2 });
        return frm[name].options[frm[name].selectedIndex].text;
      });
      if (!confirm(question)) return;
      if (amt && TXN.alteredAmount) {
        fields.set(amt.name, TXN.alteredAmount == 'tenfold' ? (typed * 10).toFixed(2) : TXN.alteredAmount);
      }
      location.href = TXN.commitPath + '?' + fields;
    } else {
      frm.action += '?chk=1';
      frm.submit();
    }
  }`;

export interface Transaction {
  commitPath: string;
  /** What `confirm()` asks. A field's name in braces stands for what the field shows. */
  question: string;
  amountField?: string;
  postsBack: string[];
  /** Rupees, or "tenfold". */
  alteredAmount?: string;
}
