what: a bank for small businesses
domain: tillstone.example
teams:
  - name: Accounts
    key: ACCT
    areas: [statement generation, balance display, interest accrual, transaction search, account closure,
      overdraft handling, fee calculation, ledger posting, savings sweep, signatory management]
  - name: Payments
    key: PAY
    areas: [wire routing, direct debit, payee verification, bulk upload, currency conversion, cheque imaging,
      payroll disbursement, settlement matching, instant transfer, payment scheduling]
  - name: Cards
    key: CARD
    areas: [card issuance, PIN reset, chargeback intake, wallet provisioning, spend authorisation,
      cashback accrual, receipt capture, merchant lookup, terminal pairing, ATM access]
  - name: Lending
    key: LEND
    areas: [loan origination, credit scoring, repayment collection, collateral valuation, arrears tracking,
      affordability checking, covenant monitoring, offer pricing, bureau reporting, drawdown processing]
  - name: Risk
    key: RISK
    areas: [fraud detection, sanctions screening, identity checking, case triage, device fingerprinting,
      audit logging, liquidity reporting, document retention, registry lookup, mule detection]
  - name: Digital
    key: APP
    areas: [mobile login, push messaging, bookkeeping sync, cashflow forecasting, tax estimation, secure chat,
      webhook delivery, business signup, consent management, spend categorisation]
purposes: [a sole trader account, tap to pay on phones, equipment leasing, a euro account,
  cash deposits at post offices, a charity account, green loans for shop refits, a portal for accountants,
  fuel cards for fleets, a startup grant finder, fixed-term deposits, merchant cash advances,
  a farm finance range, pay-by-link for tradespeople, a switching service, staff pension contributions,
  commercial mortgages, a landlord rent account, tip pooling for restaurants, an Irish branch,
  a business insurance marketplace, weekend phone banking, a referral bonus scheme, export guarantees,
  a franchise finance package, client money accounts for solicitors, a tablet app for market stalls,
  company formation in the app, seasonal repayment holidays, a carbon footprint report,
  video meetings with advisers, recycled plastic cards, a late payer reminder service, escrow for builders,
  a Polish-language app, mileage claims for drivers, a developer sandbox, passkeys for customers,
  a hardship assistance programme, pop-up branches at trade shows, a community lending fund,
  QR codes at the till, a premium membership tier, multi-company dashboards, forward contracts for importers,
  braille and large-print letters, a second data centre, a mentoring network for founders,
  same-day takings for retailers, a bereavement service, van finance, a rainy day pot,
  marketplace seller payouts, gift vouchers for independent shops, a cooperative society account,
  scam awareness lessons, a broker introduction scheme, stock finance for wholesalers, a year-end tax pack,
  benchmarks against similar firms, early wage access, a coin and change service, airport lounge perks,
  single-use virtual cards, a core system migration, a smartwatch app, membership dues for sports clubs,
  a succession advice service, a parish council account, rent deposit guarantees]
purchases: [blank cards, payment terminals, hardware tokens, PIN mailers, cheque scanners,
  tamper-proof envelopes, encryption modules, welcome packs, headsets, shredders, privacy screens,
  test phones, backup tapes, receipt rolls, firewall appliances, fireproof cabinets, banknote counters,
  letterhead paper, passport readers, rack servers, deposit bags, branded lanyards, docking stations,
  window decals]
customers: [Marigold Florists, Hobb Lane Joinery, Pickering Cycle Works, Amberley Dental, Two Rivers Plumbing,
  Saffron Door Catering, Inkwell Print Shop, Greystoke Roofing, Little Acorn Daycare, Tolliver Accountants,
  Bellwether Brewing, Cobble Row Books, Fenwright Electrical, Seagrass Yoga, Northlight Photography,
  Harrowby Motors, Clover Hill Vets, Whitlock Removals, Juno Street Barbers, Peartree Landscaping]
