# A kind of life gives the job, the household, causes of change, milestones, and further subjects for some topics.
# scenes/lives/NAME.txt has its own scenes.
- name: nurse
  slots: {job: a ward nurse, workplace: St. Anne's Hospital, household: "my spouse, our two cats and me"}
  pools:
    cause: [the new shift pattern, a month of nights, the move to the cardiac ward, my back trouble, being short-staffed, the extra weekends]
    role: [charge nurse, nurse educator, clinic nurse, school nurse, triage nurse]
  milestones: {certification: I've passed my critical care certification, wing: the new wing opens}
  loan: [stethoscope / Littmann, cat carrier / pet carrier, massage gun / Theragun]
  duty: [the crash cart / the emergency trolley, the narcotics count / counting the controlled drugs, student placements / the nursing students, linen orders / ordering sheets and gowns]
  stock: [cans of cat food / tins for the cats, pairs of compression socks]
  wage: [the cat sitter / the girl who feeds the cats]
- name: teacher
  slots: {job: a middle school teacher, workplace: Lincoln Middle School, household: "my spouse, our nine-year-old twins and me"}
  pools:
    cause: [the new timetable, report card season, the twins' new school, taking on eighth grade, the after-school club, losing my free period]
    role: [curriculum coordinator, department head, reading specialist, vice principal, museum educator]
  milestones: {inspection: the school inspection is over, bunks: the twins' bunks are built}
  loan: [laminator, microscope, scooter / Razor]
  duty: [bus duty / seeing the kids onto the buses, the science fair, detention / the after-school punishments, field trips / class outings]
  stock: [glue sticks, juice boxes / juice cartons]
  wage: [the babysitter / the teenager who minds the twins]
- name: chef
  slots: {job: a restaurant cook, workplace: The Glass Onion, household: "my partner and me"}
  pools:
    cause: [the new lunch service, double shifts, the menu change, losing our sous chef, the late closes, the catering jobs]
    role: [sous chef, head chef, pastry chef, catering manager, recipe developer]
  milestones: {terrace: the restaurant's terrace opens, oven: the pizza oven is installed}
  loan: [pasta machine / pasta roller, Dutch oven / Le Creuset, food processor / Cuisinart]
  duty: [the fish order / buying the seafood, staff meal / feeding the crew, the walk-in / the cold room, knife sharpening / keeping the blades sharp]
  stock: [jars of pickles, vanilla pods / vanilla beans]
  wage: [the knife grinder / the man who sharpens the knives]
- name: developer
  slots: {job: a software developer, workplace: Tallgrass Systems, household: "my partner, our greyhound and me"}
  pools:
    cause: [the return to the office, being on call, the reorg, the early meetings with Berlin, my wrist trouble, the release crunch]
    role: [staff engineer, software manager, platform engineer, developer advocate, site reliability engineer]
  milestones: {migration: the database migration is done, shares: my shares vest}
  loan: [spare laptop / ThinkPad, drone / DJI, soldering iron]
  duty: [release notes / the changelog, interviews / talking to candidates, the build server / the CI machine, license renewals / renewing our software]
  stock: [dog chews / chews for the dog, AA batteries / double-As]
  wage: [the dog walker / the woman who takes the dog out]
- name: electrician
  slots: {job: an electrician, workplace: Brandt Electric, household: "my spouse, our teenage son and me"}
  pools:
    cause: [the job across the county, the six o'clock starts, my bad knee, the new apprentice, all the overtime, our son's practices]
    role: [site foreman, cost estimator, building inspector, maintenance electrician, solar installer]
  milestones: {van: the new work van arrives, permit: our son gets his learner's permit}
  loan: [multimeter / Fluke, generator, circular saw / Skilsaw]
  duty: [pulling permits / the city paperwork, van stock / keeping the trucks stocked, quotes / pricing new jobs, scrap copper / the wire recycling]
  stock: [rolls of tape, frozen pizzas]
  wage: [the guitar teacher / the guy who teaches our son guitar]
- name: researcher
  slots: {job: a doctoral student in ecology, workplace: the Marsh Lab, household: "my spouse and me"}
  pools:
    cause: [field season, my teaching load, the thesis deadline, the new lab hours, my smaller stipend, the early bird counts]
    role: [postdoc in ecology, field biologist, data analyst, conservation officer, lecturer in biology]
  milestones: {grant: the grant is awarded, proposal: I've defended my proposal}
  loan: [GPS unit / Garmin, pair of waders, spotting scope]
  duty: [the autoclave / sterilizing the glassware, journal club / picking the weekly paper, the field truck / the lab pickup, the freezer log / the sample inventory]
  stock: [packs of noodles / packs of ramen, field notebooks]
  wage: [the statistics coach / the postdoc who helps with the stats]
- name: librarian
  slots: {job: a county archivist near retirement, workplace: the County Records Office, household: "my spouse of thirty years and me"}
  pools:
    cause: [going down to four days, minding the grandchildren, my blood pressure, the doctor's advice, the move to the annex, my cataracts]
    role: [part-time archivist, genealogist, museum registrar, records consultant, local historian]
  milestones: {pension: my pension is approved, greenhouse: the greenhouse is up}
  loan: [slide scanner, high chair, typewriter / Olivetti]
  duty: [the reading room / looking after visitors, microfilm / the film readers, deed requests / property lookups, the map collection / the old maps]
  stock: [seed packets / packets of seeds, jars of honey]
  wage: [the chiropodist / the woman who sees to our feet]
- name: dispatcher
  slots: {job: a freight dispatcher, workplace: Northgate Freight, household: "my spouse, our toddler and me"}
  pools:
    cause: [the daycare hours, the early shift, the depot move, broken nights with the toddler, peak season, covering the western routes]
    role: [fleet manager, logistics planner, transport analyst, warehouse supervisor, customs broker]
  milestones: {daycare: the toddler starts daycare, depot: the new depot opens}
  loan: [travel crib / Pack 'n Play, stroller, dash cam]
  duty: [fuel cards / the drivers' gas cards, customs forms / border paperwork, the night phone / after-hours calls, trailer repairs / getting trailers fixed]
  stock: [packs of diapers / packs of Pampers, fruit pouches]
  wage: [the nanny / the woman who looks after the little one]
