what: an online grocer
domain: larderly.example
teams:
  - name: Storefront
    key: SHOP
    areas: [checkout, basket pricing, product search, aisle navigation, recipe browsing, autocomplete,
      allergen filtering, guest signup, quick reorder, image resizing]
  - name: Warehouse
    key: PICK
    areas: [pick routing, tote tracking, label printing, putaway, cycle counting, chiller monitoring,
      scanner sync, conveyor control, dock scheduling, substitution logic]
  - name: Delivery
    key: DROP
    areas: [slot booking, route optimisation, van telemetry, driver messaging, geocoding,
      doorstep verification, arrival prediction, locker pickup, courier dispatch, postcode lookup]
  - name: Payments
    key: PAY
    areas: [card storage, refund processing, fraud scoring, wallet balance, subscription billing,
      receipt generation, tax calculation, voucher redemption, chargeback intake, payout reconciliation]
  - name: Supply
    key: STOCK
    areas: [demand forecasting, replenishment, catalogue import, expiry tracking, markdown pricing,
      recall tracing, nutrition data, grower onboarding, waste reporting, barcode matching]
  - name: Growth
    key: GROW
    areas: [loyalty accrual, referral tracking, push messaging, coupon targeting, email rendering,
      ad attribution, review moderation, churn prediction, banner rotation, consent capture]
purposes: [same-day delivery slots, reusable bag deposits, a weekly vegetable box, shared household lists,
  an electric van pilot, a second frozen depot, meal kits for two, a wine pairing guide,
  office pantry deliveries, carbon labels on produce, a student discount scheme, voice ordering,
  a pharmacy counter, cut-to-order meat, a Welsh-language site, cargo bike rounds,
  a food bank donation button, refillable cleaning products, Christmas turkey preorders,
  a local bakery marketplace, school lunch bundles, late-night ordering, a tablet app for pickers,
  ripeness preferences for fruit, a pet food range, bottle returns at the door, gift hampers,
  a family meal planner, screen reader improvements, a wholesale tier for cafes, rural delivery days,
  robotic crate stacking, a price match promise, fresh flower bouquets, a baby club, tipping for drivers,
  a halal butcher range, telephone ordering for older shoppers, surplus food boxes, a new own-brand line,
  farm origin stories, a cheese counter, solar panels on the depot, overnight shelf audits,
  a spending tracker for shoppers, plastic-free packing, party platters, holiday cottage welcome packs,
  a northern expansion, in-app cooking videos, bulk buying for neighbours, a morning milk round,
  care home accounts, digital gift cards, a fishmonger partnership, smart fridge integration,
  a seasonal produce calendar, unattended porch drops, a diabetic-friendly range,
  railway station collection points, free samples in orders, a dark mode for the app,
  camera checks on produce quality, a coffee bean club, hot rotisserie orders, paperless goods receiving,
  a shift swap tool for packers, edits after the order cutoff, a world foods section,
  barbecue weekend bundles]
purchases: [barcode scanners, insulated totes, gel ice packs, thermal label rolls, paper carrier bags,
  freezer gloves, pallet jacks, shelving units, van tyres, temperature probes, high-visibility vests,
  packing tape, bench scales, picking trolleys, dashboard cameras, shrink wrap, driver handsets,
  cardboard dividers, dry ice, floor cleaner, safety boots, charging cables, roll cages, printed leaflets]
customers: [Harbour Street Deli, Pennywort Nursery, Oakhanger Care Home, Tansy Lane Cafe, Millrace Bakery,
  Copperbeech School, Saltmarsh Catering, Fernhollow Farm, Bramblegate Dairy, Northwick Rowing Club,
  Quince Tree Bistro, Larkfield Hostel, Dunmere Cottages, Redwing Coffee, Alderbrook Hospice,
  Sorrel Yard Kitchen, Kettlewick Orchards, Blue Gable Inn, Wrenfold Offices, Thistledown Juicery]
