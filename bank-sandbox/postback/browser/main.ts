/// <reference types="jqueryui" />
import $ from 'jquery';
import './jquery-global.ts';
import 'jquery-ui/ui/version.js';
import 'jquery-ui/ui/widget.js';
import 'jquery-ui/ui/data.js';
import 'jquery-ui/ui/focusable.js';
import 'jquery-ui/ui/keycode.js';
import 'jquery-ui/ui/position.js';
import 'jquery-ui/ui/tabbable.js';
import 'jquery-ui/ui/unique-id.js';
import 'jquery-ui/ui/widgets/accordion.js';
import 'jquery-ui/ui/widgets/button.js';
import 'jquery-ui/ui/widgets/datepicker.js';
import 'jquery-ui/ui/widgets/dialog.js';
import 'jquery-ui/ui/widgets/menu.js';
import './style.css';

const popup = $('.popup').prop('hidden', false);
popup.dialog({ modal: true, closeOnEscape: false, width: 440, buttons: { OK: () => void popup.dialog('close') } });

const rowMenus = $('.rowmenu').menu();
$(document).on('click', () => void rowMenus.hide());
$('.dots').on('click', (event) => {
  event.stopPropagation();
  rowMenus.hide();
  $(event.currentTarget).next().show().position({ my: 'right top', at: 'right bottom', of: event.currentTarget });
});

const search = $('.search');
search.accordion({ collapsible: true, active: search.data('open') === true ? 0 : false, heightStyle: 'content' });

const dates = $('input.date');
for (const date of dates) {
  const { min: minDate, max: maxDate } = date.dataset;
  $(date).datepicker({ dateFormat: 'dd/mm/yy', changeMonth: true, changeYear: true, minDate, maxDate });
}
const ranges = search.find(':radio');
const enableDates = (): void => void dates.prop('disabled', !ranges.last().is(':checked'));
ranges.on('change', enableDates);
enableDates();
