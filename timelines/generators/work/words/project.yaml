catalogue:
  - {name: Juniper, goal: a loyalty scheme that people can understand, service: points ledger}
  - {name: Marzipan, goal: gift hampers that can go to several addresses, service: gift wrapping}
  - {name: Tamarind, goal: the whole shop in Spanish, service: translation}
  - {name: Quince, goal: collecting orders from refrigerated lockers, service: locker hardware}
  - {name: Saffron, goal: accounts for restaurants and cafes, service: credit checking}
  - {name: Fennel, goal: meal kits built from what is in stock, service: recipe content}
  - {name: Damson, goal: selling short-dated food at a discount, service: shelf labelling}
  - {name: Sorrel, goal: a carbon figure on every receipt, service: emissions data}
  - {name: Paprika, goal: live chat in place of the contact form, service: chat widget}
  - {name: Chicory, goal: cargo bikes for the city centre, service: bike tracking}
  - {name: Nutmeg, goal: checking age at the door without paperwork, service: identity checking}
  - {name: Rhubarb, goal: a portal where farms list their own produce, service: document signing}
  - {name: Clementine, goal: ordering by phone for customers who are not online, service: telephony}
  - {name: Wasabi, goal: temperature alarms in every van, service: sensor}
  - {name: Barley, goal: forecasting bakery demand by the hour, service: weather data}
  - {name: Pistachio, goal: nutrition labels that can be searched, service: label scanning}
  - {name: Loganberry, goal: donating surplus to food banks automatically, service: charity matching}
  - {name: Cardamom, goal: addresses that drivers can actually find, service: geocoding}
  - {name: Parsnip, goal: paying in instalments for the holiday shop, service: lending}
  - {name: Tarragon, goal: letting pickers swap shifts from their phones, service: rostering}
vendors: [Aldermoor, Brightwick, Corvane, Dunlin, Evermark, Fenwright, Glasshaven, Halcyra, Ironbark, Jessamy, Kestrix,
  Lumora, Merrowby, Northquay, Oakhollow, Pellucid, Quillon, Rookfield, Stavely, Tessaly, Umberline, Vantrel, Wrenfield, Yarrowby]
kickoff:
  - |
    lead: Welcome to {project}. The aim is {goal}. Decisions get made in this channel, whatever any other tool says.
    a: Who names these things?
    lead: I was hungry.
  - |
    lead: {project} is officially a project: {goal}. Still to settle are the date, the money and who supplies the {service} part.
    b: So, everything.
  - |
    lead: Opening this channel for {project}, which in one line is {goal}. I'm bad at updating Linear, so trust what you read here.
    a: I sketched something for this last year. Let me see if it's embarrassing.
  - |
    lead: We got the go-ahead for {project}. Customers have been asking for {goal} for as long as I've worked here.
    a: Can we keep the first version small this time?
    lead: Hold me to that.
  - |
    lead: Kicking off {project} today. If you've joined out of curiosity, it's about {goal}, and lurkers are welcome.
    b: Lurking with intent.
launched:
  - |
    lead: {project} is live. Thank you all, truly.
    a: First real customer just went through and nothing caught fire.
  - |
    lead: That's {project} out of the door. I'll keep the channel open a while for stragglers.
    b: I don't know what to do with my afternoons now.
  - |
    a: Flag is on for everyone. {project} has shipped!
    lead: Cake in the kitchen. Remote people, expense a slice.
