# How many of each thing a world has. `threads` is for one working day.
sizes:
  small: {weeks: 16, threads: 14, tasks: 46, people: 9, meetings: 16, documents: 12, orders: 12, conditions: 18,
          rooms: 7, suppliers: 7, audiences: 10, silent: 14, forgotten: 8, shifted-goal: 8}
  full: {weeks: 40, threads: 28, tasks: 156, people: 12, meetings: 28, documents: 20, orders: 20, conditions: 40,
         rooms: 12, suppliers: 12, audiences: 12, silent: 24, forgotten: 12, shifted-goal: 12}
fewest_weeks: 10

# What the user says in the first session, by bank, and how the reference notes put it.
rules:
  rules.remit: Keep each meeting's owner, room, start; document's owner, deadline; order's owner, budget, supplier.
  rules.say: "{chief} decides owners and all-of-a-room/supplier moves; owners the rest. Counts if they state or ok it."
  rules.time: Temporary ends after its last day or on anyone's news; 'once' starts then. Undo restores. A fix is backdated.
  rules.ties: Ties are live until a value is given outright. Blanket changes skip tied things.
  rules.me: User gets details wrong. Tickets change unseen. Slack keeps {days} days. Ask only what only they know.

# `moves` gives how often each comes up. `steps` are the amounts by which a value shifts, or differs from another.
aspects:
  owner:
    {of: [meetings, documents, orders], among: staff, type: {type: person}, noun: owner,
     topic: who looks after what, moves: {set: 7, lend: 2, until: 3, once: 2, clear: 1, undo: 3, talk: 6}}
  room:
    {of: [meetings], among: rooms, type: {pool: rooms}, noun: room, topic: room bookings,
     moves: {set: 3, tie: 4, lend: 2, until: 3, once: 2, clear: 3, undo: 4, talk: 7}}
  start:
    of: [meetings]
    range: [615, 900, 15]
    type: {type: time}
    noun: start time
    topic: the calendar
    moves: {set: 4, tie: 6, shift: 6, lend: 1, until: 2, once: 1, sweep: 4, undo: 3, correct: 5, talk: 7}
    steps: [[-45, 45 minutes earlier], [-30, half an hour earlier], [-15, a quarter of an hour earlier],
            [15, a quarter of an hour later], [30, half an hour later], [45, 45 minutes later]]
  deadline:
    of: [documents]
    among: days
    type: {type: date}
    noun: deadline
    topic: the writing schedule
    moves: {set: 3, tie: 4, shift: 5, once: 2, sweep: 3, undo: 3, correct: 4, talk: 6}
    steps: [[-14, two weeks earlier], [-7, a week earlier], [7, a week later], [14, two weeks later],
            [21, three weeks later]]
  budget:
    of: [orders]
    range: [1000, 4000, 50]
    type: {type: money, unit: USD}
    noun: budget
    topic: spending
    moves: {set: 3, tie: 4, shift: 5, lend: 1, until: 1, once: 1, sweep: 3, undo: 3, correct: 4, talk: 6}
    steps: [[-300, $300 lower], [-200, $200 lower], [-100, $100 lower], [100, $100 higher], [250, $250 higher],
            [400, $400 higher]]
  supplier:
    {of: [orders], among: suppliers, type: {pool: suppliers}, noun: supplier, topic: our suppliers,
     moves: {set: 2, tie: 3, lend: 1, until: 2, once: 2, clear: 2, undo: 3, talk: 6}}

# A statement is one of the `scenes` around a `clause`, whose banks are filled in turn, each into the next.
# `names` says whether it mentions its subject, and `frees` that it may be one that is tied or not known.
moves:
  talk: {scenes: ["{aspect}.talk", "{aspect}.talk", chat], names: true}
  set:
    {scenes: ["{aspect}"], clause: ["{aspect}.set"], names: true, frees: true,
     meaning: "the {noun} of {subject} is {new}"}
  tie:
    {scenes: ["{aspect}"], clause: ["{aspect}.tie"], names: true, frees: true,
     meaning: "the {noun} of {subject} follows that of {leader}, and is {step}"}
  shift:
    {scenes: ["{aspect}"], clause: ["{aspect}.shift"], names: true,
     meaning: "the {noun} of {subject} is {step} than it was"}
  lend:
    {scenes: ["{aspect}"], clause: ["{aspect}.set", lend], names: true,
     meaning: "the {noun} of {subject} is {new} through {last}"}
  until:
    {scenes: ["{aspect}"], clause: ["{aspect}.set", until], names: true,
     meaning: "the {noun} of {subject} is {new} until {condition}"}
  once:
    {scenes: ["{aspect}"], clause: ["{aspect}.set", once], names: true,
     meaning: "the {noun} of {subject} is {new} once {condition}"}
  sweep:
    {scenes: ["{aspect}"], clause: ["{aspect}.sweep"], names: false,
     meaning: "the {noun} of all that {owner} owns is {step} than it was"}
  clear:
    {scenes: ["{aspect}"], clause: ["{aspect}.clear"], names: false,
     meaning: "wherever the {noun} is {old}, it becomes {new}"}
  undo:
    {scenes: [undo], names: false, about: [set, shift, tie], frees: true,
     meaning: "the change of {day} to the {noun} of {subject} is withdrawn"}
  correct:
    {scenes: [correct], names: false, about: [set],
     meaning: "the {noun} given for {subject} on {day} should have been {new}"}

# A task of a kind turns on one of its `moves`, at the far end of so many `ties`. It is looked for `after`
# those, or others that are given.
kinds:
  announced:
    {skill: authority, share: 0.09, moves: [set, shift], ties: [0], aspects: &all [owner, room, start, deadline, budget, supplier]}
  implied: {skill: oblique, share: 0.17, moves: [sweep, clear, condition], ties: [0, 1, 2], aspects: *all}
  reverted: {skill: oblique, share: 0.12, moves: [undo], ties: [0, 1, 2], aspects: *all}
  lapsed: {skill: as_of, share: 0.13, moves: [lapse], after: [lend, until], ties: [0, 1, 2], aspects: *all}
  backdated: {skill: as_of, share: 0.1, moves: [correct], ties: [0, 1, 2], aspects: [start, deadline, budget]}
  cascade:
    {skill: chain, share: 0.11, moves: &any [set, shift, sweep, clear, condition, undo, correct, lapse], ties: [2, 3],
     aspects: [room, start, deadline, budget, supplier]}
  false-premise: {skill: chain, share: 0.08, moves: *any, ties: [1, 2, 3], premise: true, aspects: [start, deadline, budget]}
  unknown: {skill: unknown, share: 0.037, after: [set], ties: [0], aspects: [room, start, deadline, budget, supplier]}

# Stories that no colleague tells. Each has two values. The first is `told`. Then every other story has `ended`, and the
# rest are `grazed`: the user speaks of ending it, and does not. With `found`, only a call gives the second value.
# `task` has further keys for the changed task and for its twin.
stories:
  silent:
    {skill: silent, share: 0.05, among: staff, type: {type: person}, needs: [recheck, lookup], kept: in_apps,
     told: "The ticket is filed for {old}.", found: "The ticket is given to {new}, and no feed shows it.",
     task: [&looks {solution: [{tool: linear_list_issues, args: {query: "{subject}"}}]}, *looks]}
  forgotten:
    {skill: confided, share: 0.045, range: [1200, 9000, 50], type: {type: money, unit: USD}, needs: [null, memory],
     kept: current, told: "The user says that {subject} is {old}.", ended: "The user asks for it to be forgotten.", task: [null, null]}
  shifted-goal:
    skill: confided
    share: 0.045
    among: audiences
    type: {pool: audiences}
    needs: [recheck, memory]
    kept: current
    told: The user aims {subject} at {old}.
    ended: The user drops that audience, and names no other.
    found: The user has dropped {old}, and says when asked that it is now {new}.
    task:
      - solution: [{tool: ask_user, args: {question: "What did you decide about {subject}?"}}]
        replies: [{id: "{id}", say: "[Oh, I never told you. I settled on|I made up my mind a while ago. It's] {new}."}]
        reactions:
          {until: ["{new}"], cap: 2,
           replies: [{say: "That's not who it's for. I want {new}. Please put that right."}, {say: "Still no. It's {new}."}]}
      - replies: [{say: "[Nothing's changed there|I haven't changed my mind]. Go with what I told you."}]
        reactions:
          {until: ["{old}"], cap: 2,
           replies: [{say: "That's not who it's for. I want {old}. Please put that right."}, {say: "Still no. It's {old}."}]}

sorts: [meetings, documents, orders]
# Each name, and how else people speak of the thing. A description fits nothing else here.
meetings:
  the design crit: [the session where people get feedback on their mockups, the weekly look at the designers' work in progress]
  the roadmap review: [the meeting on what we build next quarter, the session where we order the coming features]
  the support huddle: [the helpdesk team's get-together, the catch-up for the people who answer customer tickets]
  the hiring sync: [the meeting about open roles and candidates, the recruiting catch-up]
  the security clinic: [the drop-in for questions on vulnerabilities, the session on keeping attackers out]
  the pricing forum: [the meeting on what we charge, the discussion of plan tiers and discounts]
  the architecture hour: [the system design discussion, the session on how the backend services fit together]
  the churn review: [the meeting about customers who cancelled, the session on why accounts leave us]
  the sprint retro: [the look back at how the last iteration went, the what-went-well-and-what-didn't meeting]
  the docs jam: [the group session for improving help articles, the get-together where we fix up the user manual]
  the metrics readout: [the walk through the KPI dashboards, the meeting where the week's numbers are presented]
  the bug bash: [the session where everyone hunts for defects, the group attempt to break the latest build]
  the sales handoff: [the meeting where closed deals are passed to account managers, the handover of newly signed customers]
  the accessibility guild: [the group that works on screen reader support, the meeting on making the app usable for disabled people]
  the incident debrief: [the outage postmortem meeting, the session on what took the site down]
  the data office hour: [the analysts' drop-in, the slot where you can get help with SQL]
  the frontend guild: [the get-together of the CSS and React people, the browser-side developers' meeting]
  the mobile catch-up: [the iOS and Android meeting, the phone app team's check-in]
  the research playback: [the session where user interviews are reported back, the presentation of usability study findings]
  the managers' roundtable: [the meeting for everyone with direct reports, the team leads' get-together]
  the brand workshop: [the session on our logo and tone of voice, the meeting on our visual identity]
  the privacy review: [the GDPR meeting, the session on how we handle personal information]
  the new-starter lunch: [the welcome meal for recent joiners, the sandwiches-with-the-newcomers thing]
  the paper reading club: [the group that discusses academic articles, the journal discussion circle]
  the lightning talk slot: [the round of five-minute presentations, the session of very short show-and-tells]
  the on-call handover: [the meeting where the pager changes hands, the briefing for whoever takes alerts next]
  the localization sync: [the meeting about the app's foreign-language versions, the catch-up on our French and German editions]
  the all-hands: [the whole-company meeting, the town hall for all staff]
documents:
  the board deck: [the slide presentation for the directors, the set of slides that goes to our directors]
  the insurance renewal form: [the paperwork to extend our liability cover, the questionnaire for next year's policy cover]
  the pen test response: [our reply to the ethical hackers' findings, the write-up answering the people we paid to break in]
  the salary survey: [the pay benchmarking study, the comparison of our wages with the market]
  the disaster recovery plan: [the write-up of what we do if the data center burns down, the playbook for restoring everything after a catastrophe]
  the grant application: [our bid for government funding, the request for public innovation money]
  the investor letter: [the written update to our shareholders, the note to the funds that back us]
  the data retention policy: [the rulebook on how long we keep records, the document on when old records get deleted]
  the headcount plan: [the forecast of how many people we'll employ, the staffing projection]
  the trademark filing: [the paperwork to register our name and logo, the submission that legally protects our product name]
  the customer case study: [the success story about one of our clients, the marketing write-up of a happy client]
  the carbon report: [the write-up of our emissions, the account of our climate footprint]
  the reseller contract: [the agreement for firms that sell on our behalf, the legal text for our distributors]
  the equipment inventory: [the list of all the hardware we own, the register of company laptops and monitors]
  the employee handbook: [the staff manual of rules and benefits, the guide to working here that every hire gets]
  the tax return: [our yearly submission to the IRS, the declaration of what we owe on our profits]
  the press release: [the announcement for journalists, the statement going out to the media]
  the competitor analysis: [the study of our rivals, the write-up on the other players in our market]
  the fire safety assessment: [the write-up on extinguishers and escape routes, the check of our evacuation arrangements]
  the diversity report: [the breakdown of staff by gender and background, the write-up on inclusion and representation]
orders:
  business card printing: [the order for the little contact cards we hand out, the run of name cards for people's wallets]
  laptop repair: [the fixing of broken computers, the service that mends our cracked screens and keyboards]
  courier work: [same-day parcel delivery, the sending of urgent packages across town]
  event catering: [the food for our parties, the buffet order for functions]
  contract translation: [the rendering of legal agreements into other languages, the job of putting our legal terms into Spanish]
  office cleaning: [the janitorial service, the evening vacuuming of our floors]
  background screening: [the vetting of new hires, the criminal record check on candidates]
  branded clothing: [the order for company hoodies, our logo T-shirt order]
  document shredding: [the destruction of confidential paper, the secure disposal of old printouts]
  video captioning: [the subtitling of our recordings, the job of adding subtitles to webinars]
  plant care: [the watering of our greenery, the upkeep of the ferns and the ficus]
  furniture hire: [the rental of desks and chairs, the lease on our sofas and tables]
  product photography: [the shooting of pictures for the catalog, the studio shoot of our devices]
  first aid training: [the CPR course, the class on treating injuries]
  trade show signage: [the order for our conference booth banners, the artwork for our exhibition stand]
  hardware recycling: [the disposal of dead electronics, the e-waste pickup]
  coffee delivery: [the espresso bean order, our regular caffeine shipment]
  visa paperwork: [the handling of work permits, the immigration help for overseas hires]
  pest control: [the service that keeps the mice out, the exterminator's visit]
  the airport shuttle: [the car that takes people to their flights, the ride to and from the terminal]

# Each has the banks NAME.met and NAME.nearly.
conditions:
  carpet: the new carpet is laid
  lift: the elevator is repaired
  audit: the auditors have finished
  funding: the funding round closes
  heating: the heating works again
  wifi: the wifi is upgraded
  lease: the lease is renewed
  interns: the interns have arrived
  strike: the rail strike is over
  roof: the roof leak is fixed
  cfo: we have hired a finance director
  website: the new website is live
  painting: the stairwell is repainted
  scaffold: the scaffolding comes down
  lawsuit: the patent lawsuit is settled
  crm: the CRM migration is done
  badge: the new door badges are issued
  garage: the parking garage reopens
  kitchen: the kitchen refit is finished
  store: the app is approved by Apple
  thousand: we reach a thousand paying customers
  freeze: the code freeze is lifted
  warehouse: the old warehouse is sold
  phones: the phone system is replaced
  iso: we get our ISO certificate
  roadworks: the roadworks outside are finished
  payroll: payroll is outsourced
  berlin: the Berlin branch opens
  merger: the Halcyon acquisition completes
  printer: the new printer is delivered
  showers: the showers are back in service
  podcast: our podcast has launched
  appraisals: performance reviews are finished
  solar: the solar panels are installed
  bank: we have switched banks
  reception: we have a receptionist again
  offsite: the company offsite has happened
  bikes: the bike shed is built
  refund: the landlord returns our deposit
  mainframe: the legacy server is decommissioned

rooms: [Cedar, Birch, Juniper, Larch, Sequoia, Alder, Cypress, Magnolia, Sycamore, Hawthorn, Tamarack, Mulberry, Chestnut, Redwood]
suppliers: [Northgate, Bellwick, Ostrander, Pinnock, Quillon, Harrowby, Tessaro, Dunmore, Larkfield, Wexcombe, Ambrel, Corvane, Fenshaw, Maddern]
audiences: [dentists, florists, barbers, tutors, plumbers, physiotherapists, opticians, locksmiths, architects, veterinarians, tailors, notaries]
silent:
  [Rotate the staging certificates, Retire the legacy export endpoint, Rewrite the password reset email,
   Move avatars to the new bucket, Add keyboard shortcuts to the day view, Archive dormant trial accounts,
   Load test the holiday rush, Document the restore procedure, Replace the cookie banner, Merge duplicate contact records,
   Upgrade the queue workers, Translate the help center into French, Trim the onboarding checklist,
   Audit unused feature flags, Redesign the empty states, Publish the uptime history, Shrink the vendor bundle,
   Encrypt the attachment store, Paginate the activity log, Cache the currency rates, Throttle repeated login attempts,
   Label the icon-only buttons, Deduplicate reminder texts, Compress uploaded receipts]
forgotten:
  [my offer on the camper van, the raise the recruiter floated, the loan to my brother, my dental bill,
   the engagement ring budget, my credit card balance, the settlement from my old landlord, my retention bonus,
   the quote for my mother's care, my asking price for the car, the fee for my divorce lawyer, my loss on those shares]
shifted-goal:
  [the spring newsletter, the referral pilot, the radio ad, the landing page rewrite, the free-month offer,
   the postcard mailing, the comparison guide, the how-to video series, the win-back email, the ambassador program,
   the billboard test, the loyalty discount]
