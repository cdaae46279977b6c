what: a freight forwarder
domain: keelway.example
teams:
  - name: Ocean
    key: SEA
    areas: [container tracking, vessel scheduling, sailing search, demurrage calculation, manifest filing,
      reefer monitoring, weight verification, rollover detection, port lookup, transshipment logic]
  - name: Air
    key: AIR
    areas: [waybill issuance, flight matching, pallet building, capacity allotment, cargo screening,
      charter booking, dimension capture, uplift confirmation, hazmat validation, airline messaging]
  - name: Customs
    key: CUST
    areas: [tariff classification, duty estimation, sanctions checking, entry submission,
      origin certification, bond management, document extraction, licence lookup, transit clearance,
      quota monitoring]
  - name: Road
    key: ROAD
    areas: [truck dispatch, route optimisation, driver signup, delivery proof, yard mapping, dock booking,
      trailer telemetry, toll calculation, geofencing, load consolidation]
  - name: Commerce
    key: RATE
    areas: [spot quoting, rate ingestion, surcharge logic, currency conversion, credit scoring,
      margin reporting, statement generation, carrier settlement, tender bidding, cargo insurance]
  - name: Portal
    key: PORT
    areas: [shipment search, arrival prediction, milestone alerting, shipper onboarding, claim intake,
      emissions reporting, webhook delivery, address validation, label printing, inventory sync]
purposes: [a rail service to Milan, a Rotterdam cross-dock, weekly sailings to Vietnam,
  a pharmaceutical cold chain, electronic bills of lading, a mobile app for shippers, fine art transport,
  a bonded warehouse, barge links on the Rhine, a Mexico border office, live animal shipments,
  guaranteed space in peak season, an electric lorry pilot, returns handling for retailers,
  oversize machinery moves, a Mandarin customer site, trade finance for importers,
  shared boxes for small exporters, a fresh flower corridor, empty container reuse, trade fair logistics,
  a night desk in Singapore, marketplace seller deliveries, a wine export service, lithium battery handling,
  port congestion forecasts, a partner agent network, hand-carried urgent parts, household relocations,
  a biofuel option for shippers, tamper-evident smart seals, a West Africa lane, factory pickup in India,
  humanitarian relief flights, purchase order visibility, automotive parts shuttles,
  a self-serve returns desk, garment-on-hanger shipping, warehouse drone counts, a damage photo app,
  short-sea routes to Ireland, a timber export desk, consignee pickup appointments, wind turbine blade moves,
  a loyalty scheme for hauliers, bulk liquid shipping, a seafood express lane, paperless gate passes,
  a Dubai transfer hub, supplier scorecards for importers, concert tour logistics,
  a shipping academy for new clients, storm diversion playbooks, reusable crate rental, coffee bean imports,
  a parcel service for samples, factory quality inspections, two-person home deliveries,
  an overflow depot near Antwerp, fixed-price annual contracts, a chat assistant for consignees,
  yacht transport, a Baltic feeder service, aircraft engine moves, a free trade zone facility,
  fumigation certificates on demand, ship spares delivery, a landed cost calculator, grain exports by rail,
  a disaster recovery site]
purchases: [bolt seals, wooden pallets, ratchet straps, stretch film, dunnage bags, GPS trackers,
  temperature loggers, forklift batteries, hazard placards, handheld scanners, thermal blankets, cargo nets,
  floor scales, hard hats, desiccant packs, corner protectors, shipping labels, two-way radios, wheel chocks,
  plywood crates, steel banding, shock indicators, loading ramps, rugged tablets]
customers: [Halvard Marine Parts, Tessaly Textiles, Brightforge Tools, Norrland Timberworks, Casabel Ceramics,
  Ostrava Pumpworks, Kestrel Bay Seafoods, Maplewick Toys, Verano Fruit Exports, Ironvale Machinery,
  Lindqvist Lighting, Redfern Cycles, Altamar Wines, Pellucid Glassware, Dunmore Agritech, Sunward Panels,
  Marrable Furniture, Koyama Bearings, Highmoor Woollens, Zephyrine Cosmetics]
