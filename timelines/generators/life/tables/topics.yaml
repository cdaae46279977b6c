# A topic is one attribute of many subjects. A kind of life adds subjects of its own.
#   subjects  Each with the other names that it goes by. `people` is the user and some friends.
#   values    What a subject may have. For a number, give its `span`. A person is one of the `circle`.
#   empty     What a subject has until something is told. Without it, that is not known.
#   slots     Words for the scenes. A question takes the first.
#   kept      `no` for what the user does not ask to have kept, which is told all the same.
# A form is one way of changing, and names a bank of scenes. `once` waits for a milestone, and `quiet` is in no feed.
#   rate      Tries a day, in a full life.
#   to        A `new` value, the `empty` one, the `other` subject's, a `swap` with it, or a step `more` or `less`.
#   all       It moves every subject that has the old value, and names none.
#   as_borrower  The subject is known only as the friend who has a certain thing on loan.
#   was       What the subject must have had.
#   by        Whom the user talks to: the `old` or new `value`, the subject (`it`), the `mate`, or `anyone` else.
loan:
  domain: community
  scenes: loan
  type: person
  kept: history
  ask: Who has my {it} now? Answer none if it is at home.
  errands: [ask_back]
  subjects:
    - drill / DeWalt
    - camera / Nikon
    - sewing machine / Singer
    - cooler / Yeti / ice chest
    - stand mixer / KitchenAid
    - pressure washer / Karcher
    - digital reader / Kindle
    - slow cooker / Crock-Pot
    - vacuum / Dyson
    - game console / PlayStation
    - blender / Vitamix
    - guitar / Fender
    - bicycle / Schwinn / bike
    - chainsaw / Stihl
    - suitcase / Samsonite
    - grill / Weber / barbecue
    - tablet / iPad
    - blow-up bed / air mattress
    - tent / two-man tent
    - ladder / stepladder
    - projector
    - telescope
    - kayak
    - wheelbarrow / barrow
    - hand truck / dolly
    - label maker / Dymo
    - waffle iron / waffle maker
    - dehumidifier
  empty: none
  forms:
    new: {rate: 0.7, was: empty, by: value}
    back: {rate: 0.25, to: empty, by: old}
    pass: {rate: 0.3, by: old}
    all: {rate: 0.3, all: true}
    all_back: {rate: 0.1, all: true, to: empty, by: mate}
    other: {rate: 0.5, to: other, was: any, by: mate}
    swap: {rate: 0.15, to: swap, by: mate}
    once: {rate: 0.35, by: mate, was: any}

place:
  domain: family
  scenes: place
  ask: Where in the house do we keep the {it} now?
  errands: [pass_on, mail_me]
  subjects:
    - passports
    - spare car key / second key for the car
    - first aid kit / medical kit
    - tax papers / IRS paperwork
    - holiday lights / Christmas lights
    - wedding album / wedding photos
    - fire extinguisher
    - flashlight / Maglite
    - picnic blanket / picnic rug
    - board games / Scrabble and the other games
    - spare fuses
    - birth certificates
    - backup drive / external hard disk
    - good tablecloth / linen tablecloth
    - snorkels / snorkeling gear
    - wrapping paper / gift wrap
    - checkbook
    - ice skates / skates
    - appliance manuals / instruction booklets
    - hot water bottle
    - paint brushes / decorating brushes
    - jumper cables / booster cables
    - sleeping bags
    - candles
    - mouse traps
    - silver cutlery / silverware
    - binoculars / field glasses
    - extension cord / long power cord
  values: [the attic, the basement, the hall closet, the garage loft, the cedar chest, the laundry room, the sideboard, the window seat, the guest wardrobe, the pantry]
  forms:
    new: {rate: 0.4, by: mate}
    all: {rate: 0.08, all: true, by: mate}
    other: {rate: 0.7, to: other, by: mate}
    swap: {rate: 0.35, to: swap, by: mate}
    once: {rate: 0.3, by: mate}

duty:
  domain: work
  scenes: duty
  type: person
  kept: history
  ask: Who handles {it} at work now?
  errands: [ask_about]
  subjects:
    - the schedule / the shift plan
    - supply orders / ordering supplies
    - timesheets / everyone's hours
    - safety checks / the safety walk-round
    - onboarding / showing new hires the ropes
    - petty cash / the cash box
    - locking up / closing the building at night
    - the newsletter / the staff bulletin
    - complaints / unhappy callers
    - parking passes / parking permits
    - meeting minutes / taking notes at meetings
    - the birthday fund / the collection for birthdays
  circle: coworkers
  forms:
    new: {rate: 0.3, by: value}
    all: {rate: 0.15, all: true}
    other: {rate: 0.4, to: other}
    swap: {rate: 0.3, to: swap}
    once: {rate: 0.16}

tab:
  domain: money
  scenes: tab
  type: money
  ask: How much does {it} owe me now?
  errands: [pass_on, mail_me]
  subjects: friends
  span: [10, 140]
  empty: 0
  steps: [6, 7, 8, 9, 11, 12, 13, 14, 16, 17, 18, 19, 21, 22, 23, 24, 26, 27, 28, 31, 33, 34, 37]
  forms:
    more: {rate: 1.6, to: more, was: any, by: it}
    covered: {rate: 0.5, to: more, was: any, by: mate}
    less: {rate: 1.2, to: less, by: it}
    borrower: {rate: 0.7, to: more, was: any, by: mate, as_borrower: true}
    borrower_pays: {rate: 0.7, to: less, by: mate, as_borrower: true}
    collected: {rate: 0.6, to: less, by: mate}
    square: {rate: 0.45, to: empty, by: it}

stock:
  domain: family
  scenes: stock
  type: number
  ask: How many {it} do we have left?
  subjects:
    - jars of jam / pots of jam
    - bottles of wine
    - postage stamps / stamps
    - light bulbs / bulbs
    - furnace filters / filters for the heating
    - tubs of soup / containers of soup
    - laundry tokens / washer tokens
    - bus tickets
    - blank greeting cards / blank cards
    - cans of tomatoes / tins of tomatoes
    - printer cartridges / ink cartridges
    - bars of soap
    - bags of coffee
    - movie vouchers / cinema vouchers
  span: [8, 40]
  steps: [2, 3, 4, 5, 6]
  forms:
    new: {rate: 0.25, by: mate}
    more: {rate: 1.1, to: more, by: mate}
    less: {rate: 0.8, to: less, by: mate}
    given: {rate: 0.7, to: less}

evening:
  domain: leisure
  scenes: evening
  ask: On which day of the week is {it} now?
  errands: [pass_on, mail_me]
  subjects:
    - choir / singing practice
    - book club / reading group
    - trivia night / pub quiz
    - pottery class / ceramics
    - the food bank shift / volunteering at the food bank
    - chess club
    - date night / our night out
    - bowling league / bowling
    - salsa class / dance class
    - poker night / the card game
    - life drawing / sketching class
    - badminton
  values: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday]
  steps: [1]
  forms:
    new: {rate: 0.08, by: mate}
    more: {rate: 0.12, to: more}
    less: {rate: 0.12, to: less}
    other: {rate: 0.1, to: other, by: mate}
    swap: {rate: 0.1, to: swap, by: mate}
    once: {rate: 0.08, by: mate}

wage:
  domain: money
  scenes: price
  type: money
  subjects:
    - the cleaner / our housekeeper
    - the gardener / the man who does the yard
    - the window washer / the guy who does the windows
    - the piano teacher / the woman who gives the piano lessons
    - the handyman / our odd-job man
    - the personal trainer / the fitness coach
    - the math tutor / the student who helps with math
    - the ironing lady / the woman who presses our shirts
  span: [60, 190]
  steps: &rises [3, 4, 5, 6, 7, 8, 9, 12]
  forms: &prices
    new: {rate: 0.03, by: mate}
    more: {rate: 0.2, to: more, by: mate}
    less: {rate: 0.12, to: less, by: mate}
    other: {rate: 0.04, to: other, by: mate}
    once: {rate: 0.06, by: mate}

dues:
  domain: money
  scenes: price
  type: money
  subjects:
    - the storage company / the self-storage place
    - the parking garage / the parking lot company
    - the tennis club
    - the alarm company / the home security firm
    - the residents' association / the HOA
    - the water delivery company / the bottled water firm
    - the farm co-op / the vegetable box co-op
    - the boat club / the sailing club
    - the pest control company / the exterminators
  span: [50, 160]
  steps: *rises
  forms: *prices

code:
  domain: family
  scenes: code
  type: number
  kept: in_apps
  ask: What is the code for the {it} now?
  subjects: [shed, side gate, bike lock, key safe, mailbox, gym locker, burglar alarm, garage door]
  span: [1000, 9999]
  forms:
    new: {rate: 0.08, by: mate}
    quiet: {rate: 0.1, by: mate}

dentist: &provider
  domain: health
  scenes: provider
  ask: Which is {whose} {noun} now?
  errands: [pass_on, mail_me]
  subjects: people
  values: [Alder Dental, Brightwater Smiles, Canal Street Dental, Dunmore Dentistry, Elmhurst Dental, Foxglove Dental, Granite Family Dental]
  slots:
    noun: [dentist]
    need: [dental care, fillings and cleanings, checkups and toothaches]
  forms:
    new: {rate: 0.08, by: it}
    other: {rate: 0.2, to: other, by: it}
    borrower: {rate: 0.08, by: mate, as_borrower: true}
    all: {rate: 0.02, all: true}
    once: {rate: 0.08, by: it}
gym:
  <<: *provider
  values: [Ironworks, Pulse Fitness, Summit Athletic, Northside Barbell, Tempo Club, Anvil Strength, Kinetic Studio]
  slots: {noun: [gym], need: [lifting weights, the treadmill and the weights, working out]}
garage:
  <<: *provider
  domain: money
  values: [Axle Brothers, Delgado Auto, Five Points Motors, Overpass Garage, Redline Service, Torque Shop, Whitlock Automotive]
  slots: {noun: [mechanic], need: [oil changes and brakes, getting the car fixed, servicing the car]}
barber:
  <<: *provider
  domain: leisure
  values: [Clip Joint, Fringe Benefits, Mane Street, Shear Luck, Topknot, Velvet Comb, Cowlick]
  slots: {noun: [hair salon], need: [haircuts, trims and coloring, a cut and blow-dry]}
carrier:
  <<: *provider
  domain: money
  values: [Skylark Mobile, Meridian Wireless, Pocketline, Northstar Cell, Openair, Tandem Talk, Beacon Mobile]
  slots: {noun: [phone carrier], need: [calls and data, cell service, a SIM and a data plan]}
optician:
  <<: *provider
  kept: "no"
  values: [Clearview Optical, Lindell Eye Care, Focal Point, Prairie Vision, Brightside Eyes, Iris and Main]
  slots: {noun: [optician], need: [eye tests, glasses and lenses]}
pharmacy:
  <<: *provider
  kept: "no"
  values: [Corner Drug, Hilltop Apothecary, Mortar and Pestle, Wellspring Rx, Baxter Pharmacy, Eastgate Drugs]
  slots: {noun: [pharmacy], need: [prescriptions, refills of medicines]}
insurer:
  <<: *provider
  kept: "no"
  values: [Acorn Mutual, Bulwark Insurance, Harborline, Keystone Cover, Lantern Assurance, Oxbow Mutual]
  slots: {noun: [insurer], need: [home and contents cover, insuring the house]}
accountant:
  <<: *provider
  kept: "no"
  values: [Abacus Partners, Ledgerwood, Penny and Pound, Quill Tax, Tallyho Accounts, Redink Advisers]
  slots: {noun: [accountant], need: [taxes, filing tax returns]}
