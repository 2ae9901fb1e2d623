import type { ReactNode } from 'react';
import { Link } from '../navigation.tsx';
import { Page } from '../Page.tsx';

export function Services(): ReactNode {
  return (
    <Page title="Services" read="services">
      {() => (
        <div className="fields">
          <section className="card service">
            <Link to="/services/statements">Statements</Link>
            <small>Download a month’s statement for any of your accounts.</small>
          </section>
          <section className="card service">
            <Link to="/services/cheque-book">Cheque book</Link>
            <small>Order a new book, or track an earlier request.</small>
          </section>
        </div>
      )}
    </Page>
  );
}
