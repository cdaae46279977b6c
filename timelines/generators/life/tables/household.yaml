apps: [amazon, assistant, chase, fitbit, gmail, goodreads, google, instagram, linkedin, maps, netflix, notion, robinhood, spotify, ubereats, whatsapp]
keep_history: [chase, robinhood]
chat_apps: [whatsapp, whatsapp, instagram]

# `subjects` is the most that a topic has. `changes`, `doings` and `talk` multiply the rates of topics, habits and talk.
# `habits` says how many to draw from each group.
sizes:
  small: {friends: 9, subjects: 6, milestones: 18, changes: 0.085, doings: 0.3, in_a_sitting: 1, talk: 0.018, days_between_feeds: 23, tasks: 46,
          habits: [[&lent [music, shows, reading, takeout, snacks], 3], [&chosen [coffee, classes, running, commute, sunsets], 2],
                   [&weekly [swimming, spanish, letters, listings, crossword, allotment], 2], [&on_record [groceries, investing], 1]]}
  full: {friends: 36, subjects: 40, milestones: 38, changes: 2, doings: 1, in_a_sitting: 4, talk: 1.1, days_between_feeds: 3, tasks: 370,
         habits: [[*lent, 5], [*chosen, 5], [*weekly, 6], [*on_record, 2]]}

# Each bank of ground rules, with what the reference notes keep of it.
rules:
  rules.remit: Keep loans, work duties (past too), places, debts, stocks, club days, rates, providers, usuals.
  rules.counting: Statements and accepted proposals count; guesses don't. "Once X" starts when X shows.
  rules.money: Zelle repays; treats are no debt.
  rules.usual: Usual = most of my last 5 days, not trips or lent accounts. Ended after 5 weeks.
  rules.errands: Ask before promising what is lent, or fronting one who owes over ${limit}. Codes are in Notion.

# Scenes a day in a full life, by bank.
at_home: {home: 3, job: 2.4, friends: 5.5, posts: 4, mail: 4.5, asking: 3, searches: 5, out: 2.5}
away: {trip: 4, friends: 2, posts: 4, mail: 4.5}

# The words that follow "once". scenes/milestones.txt has the news of each.
milestones:
  boiler: the new boiler is in
  sofa: the new sofa has been delivered
  refund: the tax refund lands
  cast: the cast comes off my wrist
  roof: the roof is fixed
  passport: my Irish passport arrives
  bridge: the Mill Street bridge reopens
  mortgage: the mortgage refinance closes
  piano: the old piano is sold
  kitchen: the kitchen remodel is finished
  graduation: my cousin has graduated
  jury: my jury duty is over
  fiber: the fiber internet is connected
  tree: the dead oak is taken down
  braces: my braces come off
  solar: the solar panels are switched on
  lodger: our lodger moves out
  marathon: I've run the half marathon
  claim: the insurance claim pays out
  driveway: the driveway is repaved
  puppy: the neighbors get their puppy
  surgery: Dad has had his hip surgery
  scaffolding: the scaffolding comes down
  license: I have my motorcycle license
  library: the new library opens
  loan: my student loan is paid off
  fence: the back fence is rebuilt
  wedding: my brother's wedding is behind us
  camper: we've bought a camper van
  essay: my essay is published
  wasps: the wasps' nest is gone
  bathroom: the bathroom is retiled
  hearing: Mom gets her hearing aids
  portrait: the family portrait is back from the framer
  strike: the bus strike ends
  quilt: I've finished the quilt

drawn_once:
  limit: [60, 75, 90]
  town: [Ashford, Bellmont, Cedarville, Dunlap, Eastwick, Fairhaven, Glenrock, Harlow, Kingsport, Larchmont, Millbrook, Norwood]

pools:
  few: {from: 2, to: 10}
  minutes: {from: 25, to: 70}
  steps: {from: 3200, to: 14000}
  amount: {from: 6, to: 60}
  price: {from: 40, to: 400}
  balance: {from: 4000, to: 9000}
  number: {from: 10000, to: 99999}
  weekday: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
  clock: ["8:15", "9:30", "10:45", "11:20", "noon", "1:30", "2:10", "3:45", "4:30", "5:15", "6:40", "7:30"]
  destination: [Gulf Shores, Loon Lake, Burlington, Santa Fe, Savannah, Lisbon, Montreal, Bar Harbor, Asheville, Moab, Galway, Oahu]
  outing: [lunch, dinner, the movie, brunch, the cab, the concert, pizza, the ferry, the museum, the bar, the ball game, mini golf, the taco place, the comedy show, the train, breakfast, the escape room, the zoo]
  dish: [lentil soup, mushroom risotto, fish tacos, chicken pot pie, ramen, stuffed peppers, shakshuka, lasagna, dal, fried rice, chili, gnocchi, pad thai, minestrone, roast chicken, falafel, meatloaf, paella, quiche, black bean burgers]
  bake: [banana bread, focaccia, lemon bars, cinnamon rolls, apple pie, brownies, scones, carrot cake, cornbread, shortbread, bagels, plum tart]
  veg: [zucchini, kale, beets, leeks, cabbage, carrots, spinach, eggplant, squash, green beans, radishes, fennel, cauliflower, parsnips]
  street: [Maple Street, Orchard Road, Fifth Avenue, Depot Lane, Union Square, River Road, Church Street, Highland Avenue, Foundry Way, College Street, Linden Court, Market Street]
  shop: [Main Street Hardware, Ninth Street Bakery, Second Time Around, Quik Stop, Paper Moon Books, Bloom and Stem, Suds Laundromat, Lamplight Antiques, Spoke and Wheel, The Yarn Barn, Fuel Depot, Pennywise Variety]
  spot: [the farmers market, the art museum, the botanical garden, the town hall, the flea market, the ice rink, the planetarium, the reservoir, the train station, the recycling center, the post office, the old cinema]
  ailment: [a sore throat, a stiff neck, a head cold, a bad back, a migraine, a twisted ankle, hay fever, an earache, a cough, a stomach bug]
  weather: [pouring, freezing, blowing a gale, lovely out, foggy, muggy, drizzling, bright and still, hailing, gray]
  gadget: [kettle, toaster, printer, dishwasher, doorbell, thermostat, router, microwave, dryer, smoke alarm, ceiling fan, garbage disposal]
  garment: [raincoat, wool sweater, blue shirt, linen jacket, scarf, winter coat, fleece, gray suit]
  stain: [candle wax, mustard, ballpoint ink, red wine, bike grease, gum, coffee, turmeric, grass, rust]
  plant: [fern, monstera, basil, orchid, fig tree, spider plant, rosemary, geranium, aloe, peace lily]
  subject: [Roman roads, octopuses, the Dust Bowl, lighthouses, sleep, glaciers, the postal service, honeybees, canals, typefaces, volcanoes, the Silk Road, map making, tides, salt, migrating birds]
  kin: [sister, brother, mother, father, niece, nephew, cousin, grandmother, stepfather, godson]
  author: [Marguerite Oduya, Thaddeus Brill, Ines Kolar, Wren Abbot, Teo Varga, Odile Marsh, Piet Aldous, Ravi Anselm]
