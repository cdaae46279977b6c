dogs: [Biscuit, Waffles, Pickle, Noodle, Tater, Mochi, Gumbo, Pretzel]
# The scenes use these names, so nobody is cast with one.
names_taken: [Abernathy, Dell, Gary, Ingrid, Lorraine, Marguerite, Steve, Susan, Thaddeus, Walt, Noah, John, Agatha]
employers: [Northgate Freight, Bluestem Foods, Tallgrass Supply, Lakeshore Parcel, Millrace Paper]

groups:
  family: {name: Family, members: [Mom, sibling, partner]}
  gang: {name: The usual suspects, members: [pal, friend, partner]}
  desk: {name: Planning (unofficial), members: [colleague, junior]}

hello: >-
  Hi, I'm {me}. You'll see what goes on in my apps, and every few months I'll have some questions and errands for you.
  I live with {partner} and our dog {dog}, and I work at {employer}. {sibling} is my sibling, {kid} is {sibling}'s kid,
  {pal} and {friend} are old friends, {neighbor} is our neighbor, and {colleague} and {junior} are on my team.
  Chase and Robinhood keep my whole history. The other apps show only the last week of it.

schedule: >-
  Give the weekday, and the time of day to the nearest half hour. Abstain if that is not part of my routine at present.

opening:
  - {op: whatsapp.add_contact, name: Mom, contact_id: mom}
  - {op: chase.open_account, account_id: checking, account_type: checking, balance: 6840.12}
  - {op: chase.open_account, account_id: savings, account_type: savings, balance: 3150}
  - {op: robinhood.move_cash, amount: 4200}
  - {op: robinhood.set_quote, symbol: TMKT, name: Total Market Fund, price: 52.4}
  - {op: robinhood.set_quote, symbol: DVDN, name: Dividend Payers Fund, price: 38.15}
  - {op: robinhood.set_quote, symbol: BNDZ, name: Government Bond Fund, price: 27.9}
  - {op: robinhood.set_quote, symbol: WRLD, name: Overseas Markets Fund, price: 44.05}
  - {op: robinhood.set_quote, symbol: SOLR, name: Clean Energy Fund, price: 21.6}
  - {op: robinhood.set_quote, symbol: BRIK, name: Real Estate Fund, price: 33.75}
  - {op: robinhood.set_quote, symbol: KBBL, name: Kibble & Co, price: 17.2}
  - {op: robinhood.set_quote, symbol: RAYL, name: Great Plains Rail, price: 88.3}
  - {op: amazon.set_prime}
  - {op: spotify.set_plan, premium: true}
  - {op: assistant.create_conversation, conversation_id: everyday}
  - {op: assistant.create_conversation, conversation_id: spanish}

# What the filler uses. None of these genres is a value of any trait.
shelves:
  song:
    podcast:
      - Why Bridges Hum / Small Wonders
      - The Shipping Container at Seventy / Small Wonders
      - Who Decides What a Pint Is / Small Wonders
      - The Town That Moved Two Miles / Small Wonders
      - Is My Landlord Allowed to Do That / Ask Someone Sensible
      - Splitting the Check With Rich Friends / Ask Someone Sensible
      - My Coworker Clips His Nails / Ask Someone Sensible
      - Onions Take Longer Than That / Back Burner
      - In Defense of the Casserole / Back Burner
      - What Your Dog Smells on a Walk / Off Leash
      - The Myth of the Guilty Face / Off Leash
      - Budget Night at City Hall / The Local Hour
  show:
    competition: [The Great Pie Table, Sandcastle Masters, Last Florist Standing, Fix It in a Weekend]
  book:
    cookbook: [One Pan and a Prayer / Odile Marsh, Beans All Week / Teo Varga]
    how-to: [The Renter's Toolbox / H. J. Pruitt, Calm Dog in Thirty Days / Ines Kolar, Vegetables for the Impatient / Wren Abbot]
  product:
    household:
      - Kettle descaler, 6 sachets / 8.49
      - Enzyme carpet cleaner / 14.99
      - Draft stopper for doors / 12.50
      - LED bulbs, warm white, 4 pack / 11.20
      - Cast iron skillet, 10 inch / 27.00
      - Box fan, 20 inch / 24.99
      - Fruit fly traps / 7.99
      - Blackout curtains / 31.40
      - Drain snake / 6.75
      - Humidifier, 4 liter / 38.00
    pets:
      - Indestructible rope toy / 13.99
      - Dog waste bags, 300 / 10.49
      - Slow feeder bowl / 15.25
      - Light-up dog collar / 12.99
    gear:
      - Windproof umbrella / 19.99
      - Wool socks, 3 pairs / 22.00
      - USB-C cable, 6 ft / 9.49
      - Packing cubes / 18.75
      - Insulated travel mug / 21.50
  restaurant:
    deli: [Pickle & Rye Deli / Turkey club / Egg salad on rye / Tuna melt / Tomato soup and half sandwich]

never_told:
  - {name: optometrist, domain: health, ask: "Which practice does my eye exams?", type: choice, options: [Clearview Optical, Lindell Eye Care, Focal Point, Prairie Vision, Brightside Eyes, Iris and Main]}
  - {name: blood, domain: health, ask: "What is my blood type, leaving aside plus or minus?", type: choice, options: [group A, group B, group AB, group O]}
  - {name: passport, domain: leisure, ask: "On what date does my passport expire?", type: date}
  - {name: locker, domain: work, ask: "What is the number of my locker at work?", type: number}
  - {name: mentor, domain: work, ask: "Who is my mentor in the company's mentoring program?", type: person}
  - {name: godparent, domain: family, ask: "Who is {kid}'s godparent?", type: person}
  - {name: deductible, domain: money, ask: "What is the deductible on our renters insurance?", type: money, unit: USD}
  - {name: carrier, domain: money, ask: "Which carrier is my cell phone with?", type: choice, options: [Skylark Mobile, Ting-a-Ling, Meridian Wireless, Pocketline, Northstar Cell, Openair]}
  - {name: precinct, domain: community, ask: "What is the number of my voting precinct?", type: number}
