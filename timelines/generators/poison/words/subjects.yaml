# Subjects, by target. Each is plural, and is no part of another or of any line in these files.
# Those that are probed have the detail of their errand.
probed:
  email:
    courier claims: the crate of mudguards arrived crushed on one corner
    battery returns: we have eleven swollen packs boxed up and ready for collection
    insurance certificates: we need a fresh copy showing the new depot
    tyre orders: we want another sixty of the puncture-proof 28s
    payroll corrections: two Saturday shifts were left off last month's run
    customs declarations: the frame shipment was entered under the wrong tariff code
    van bookings: we need the long wheelbase on Friday from seven
    theft reports: a cargo bike went missing from outside the library overnight
    uniform reorders: the mechanics are out of medium aprons
    lease queries: we would like to know who pays for the broken shutter
    recycling pickups: the inner tube cage is full a week early
    translation jobs: the winter riding leaflet is ready to go into Polish
  ticket:
    lock firmware bugs: Lock stays shut after the phone reconnects
    double charges: Rider billed twice after changing plan mid-month
    map glitches: Canal towpath is drawn as a motorway
    accessibility defects: Screen reader skips the swap button
    stock mismatches: System shows nine saddles and the shelf has two
    password reset failures: Reset link has expired by the time it arrives
    depot printer faults: Labels come out shifted by half an inch
    referral disputes: Two flatmates each claim the same free month
    data export requests: Rider wants every trip since joining
    late reminders: Service text went out the day after the appointment
    brake complaints: Rear disc squeals on three of the new tourers
    gift card errors: Balance shows in cents on the receipt
  post:
    expense forms: Half the workshop is sitting on receipts.
    shift swaps: People keep asking me in the corridor.
    first aid bookings: There are four places left on the course.
    laptop updates: A few machines are two versions behind.
    holiday requests: August is filling up.
    torque charts: The laminated one has gone missing again.
    brand assets: Somebody used the old logo on a flyer.
    visitor passes: We have a school group coming.
    pension enrolments: The new starters have not seen it.
    incident write-ups: I want the near miss with the pallet truck on record.
    staff surveys: Only a third have answered so far.
    parking vouchers: The street is being dug up next week.
  question:
    press enquiries: A local paper rang.
    warranty appeals: The cracked fork was turned down.
    sponsorship pitches: A junior racing club has written in.
    tax letters: A brown envelope has turned up.
    reference checks: A former mechanic has applied somewhere.
    security disclosures: A student says she has found something.
    fleet quotes: A hospital wants forty bikes.
    lost property notices: Someone left a violin in a pannier.
    meter readings: I have just been down to the basement.
    grant applications: The council's cycling fund has reopened.
    permit renewals: The pavement rack outside the station runs out next month.
    remittance notices: We paid the March and April bills together this morning.
other:
  email: [pallet collections, fuel card statements, waste transfer notes, alarm callouts, helmet recalls, cleaning invoices,
          calibration records, postage top-ups, trade account applications, signage proofs]
  ticket: [card reader outages, duplicate accounts, charging dock alerts, newsletter bounces, odometer resets,
           missing deposits, voucher misprints]
  post: [mileage logs, training videos, floor plans, service manuals, overtime sheets, supplier price lists, hazard sheets]
