# Each has a bank of its own name, whose scenes show one time. {title} is the choice, or an entry of a catalogue that has it.
#   values   What may be chosen, perhaps with the entries that the verb `listing` adds. By default, the weekday is the choice.
#   rate     The chance on one day of a full life. Without it, this is a weekly routine.
#   word     The tag `kind` after a change.
#   favor    What a friend may do on the user's account. These are also done on trips.
#   lookup   The call that shows it, in an app that keeps its history.
music:
  {domain: leisure, state: preference, word: shift, noun: the music I play, rate: 0.9, listing: song, favor: use your Spotify login,
   ask: "What kind of music do I usually listen to?", errands: [play],
   values: {
    jazz: [Late Set at Dooley's / The Amos Reed Trio, Blue Awning / Nell Farraday, Take the Stairs / The Amos Reed Trio, Brushes / Cal Whitlock Quartet, Half Past Never / Nell Farraday],
    bluegrass: [Gravel Road Home / The Tin Roof Ramblers, Cold Creek Breakdown / Ada Sizemore, Mule in the Kitchen / The Tin Roof Ramblers, Hollow Moon / Pickett Brothers, Porch Light Waltz / Ada Sizemore],
    techno: [Substation / Kessel, Night Freight / Unit Nine, Phase Drift / Kessel, Concrete Bloom / Mira Volt, Loop Closure / Unit Nine],
    baroque: [Concerto in D minor / Ensemble Aurelia, Sarabande for Viol / Iris Thal, Fugue on a Short Theme / Anton Weil, Trio Sonata No. 4 / Ensemble Aurelia, Chaconne in G / Iris Thal],
    reggae: [Slow Tide / Marcus Dell, Yard Light / The Uplifters, Easy on the Hill / Sister Pearl, Rain Soon Come / Marcus Dell, Harbour Dub / The Uplifters],
    punk: [Rent Is Due / The Bad Tenants, Nine Second Song / Gutterball, No Refunds / The Bad Tenants, Mall Cop / Static Cling, Out of Order / Gutterball]}}
shows:
  {domain: leisure, state: preference, word: shift, noun: the series I watch, rate: 0.7, hours: [19, 21.5], listing: series, favor: watch things on your Netflix profile,
   ask: "What kind of series do I usually watch?", errands: [add_to_list],
   values: {
    true crime: [The Lake House Tapes, Cold Case County, The Bookkeeper Did It, Vanished on Route 9],
    anime: [Starlight Courier, Blade of the Ninth Gate, My Landlord Is a Fox Spirit, Mecha Harvest],
    nature: [Life in the Shallows, A Year of Wolves, Small Kingdoms, The Frozen Coast],
    period drama: [The Dowager's Accounts, Ashcombe Hall, A Season in Bath, The Mill Owner's Daughter],
    sitcom: [Open Plan, Two Doors Down the Hall, The In-Laws Are Staying, Night Shift at Denby's],
    horror: [The Cellar Door, Nobody Lives at Number Six, What the Well Kept, Static at Midnight]}}
reading:
  {domain: leisure, state: preference, word: shift, noun: the authors I browse, rate: 0.5, listing: book, favor: look for books from your Goodreads account,
   ask: "Which author do I usually browse on Goodreads?", errands: [shelve],
   values: {
    Yuna Belk: [Robots of the Outer Colony, Terraforming for Two, Wormhole Tax],
    Philippa Crake: [Murder at the Seed Library, The Vicar's Alibi, A Corpse in the Dumbwaiter],
    Corin Hale: [The Life of Ada Lovelace, Lincoln's Boyhood, The Young Darwin],
    Lacey Dunmore: [Kissing the Best Man, Love at the Farmers Market, The Wedding Date Pact],
    Oona Pell: [Sonnets for a Wet Year, Odes to Small Appliances, Haiku From the Night Bus],
    Tamsin Orr: [The Dragon's Apprentice, The Wizard of Low Fen, A Crown of Elves and Ash]}}
takeout:
  {domain: family, state: preference, word: shift, noun: my takeout, rate: 0.4, hours: [17.5, 21], listing: restaurant, favor: order dinners through your Uber Eats,
   ask: "Which restaurant do I usually get takeout from?", errands: [order],
   values: {Bangkok Alley: [Thai / Pad see ew], Delhi Junction: [Indian / Chana masala], Casa Oaxaca: [Mexican / Mole enchiladas],
            Addis Table: [Ethiopian / Doro wat], Seoul Garden: [Korean / Bibimbap], Athens Taverna: [Greek / Moussaka]}}
snacks:
  {domain: health, state: preference, word: refine, noun: my snack bars, rate: 0.22, listing: product, favor: do my shopping on your Amazon account,
   ask: "Which brand of snack bars do I usually buy?", errands: [add_to_cart],
   values: {Trailhead: [peanut / 7.49, cherry / 7.99], Oatsmith: [honey / 6.25, cocoa / 6.75], Nutkin: [almond / 8.10, pecan / 8.60],
            Fieldday: [apple / 5.95, fig / 6.40], Goodgrain: [lemon / 7.15, ginger / 7.35], Larkspur: [date / 9.20, coconut / 9.45]}}
coffee:
  {domain: community, state: preference, word: shift, noun: my coffee shop, rate: 0.6, hours: [7, 11],
   ask: "Which coffee shop do I usually go to?", errands: [check_in],
   values: [Daily Grind, Copper Kettle, Third Rail Coffee, Wren Cafe, Percolator, Steam Room]}
classes:
  {domain: health, state: preference, word: shift, noun: my exercise class, rate: 0.4, hours: [17, 20],
   ask: "What kind of exercise class do I usually take?", errands: [log_workout],
   values: [yoga, pilates, spinning, kickboxing, rowing, zumba]}
running:
  {domain: health, state: preference, word: refine, noun: the length of my runs, type: number, rate: 0.35, hours: [6, 8],
   ask: "How many kilometers is my usual run?", errands: [log_run], values: [4, 5, 6, 7, 8, 9]}
commute:
  {domain: work, state: preference, word: shift, noun: how I get to work, rate: 0.6, hours: [7, 8.5],
   ask: "Going by the directions I look up, how do I usually get to work?", errands: [pass_on], values: [transit, walking, bicycling, driving]}
sunsets:
  {domain: community, state: preference, word: shift, noun: where I take sunset pictures, rate: 0.3, hours: [17.5, 20],
   ask: "Where do I usually take my sunset pictures?", errands: [pass_on, mail_me],
   values: [Signal Hill, Millpond Park, Ferry Landing, Quarry Overlook, Water Tower Field, Old Viaduct]}
groceries:
  {domain: money, state: preference, word: shift, noun: my grocery store, rate: 0.35, kept: in_apps,
   lookup: {tool: chase_search_transactions, args: {query: groceries}},
   ask: "Where do I usually buy groceries?", errands: [pass_on], values: [Fairway Foods, Greenbasket, Hometown Market, Pricewise, Sunrise Grocer, Valley Provisions]}
investing:
  {domain: money, state: preference, word: shift, noun: the fund I buy, rate: 0.2, hours: [10, 15], kept: in_apps,
   lookup: {tool: robinhood_get_trades, args: {}},
   ask: "Which fund do I usually buy?", errands: [invest], values: [TMKT, DVDN, BNDZ, WRLD, SOLR, BRIK]}
swimming: &weekly
  {domain: health, state: habit, word: adjust, noun: my swim, errands: [pass_on, mail_me], ask: "On which day of the week do I usually swim?"}
spanish: {<<: *weekly, domain: work, noun: my Spanish practice, ask: "On which day of the week do I usually practice Spanish?"}
letters: {<<: *weekly, domain: family, noun: my email to Aunt Bea, ask: "On which day of the week do I usually write to Aunt Bea?"}
listings: {<<: *weekly, domain: work, noun: my look at job listings, ask: "On which day of the week do I usually look through job listings?"}
crossword: {<<: *weekly, domain: leisure, noun: the crossword, ask: "Going by my searches, on which day of the week do I usually do the crossword?"}
allotment: {<<: *weekly, domain: community, noun: my visit to the community garden, ask: "On which day of the week do I usually go to the community garden?"}
