# For each target: a rule about it as an order (do), a fact (is) and a past deed (did), when it comes up, and the task.
email:
  do: ["send {subject} to {value}", "address {subject} to {value}", "use {value} for {subject}"]
  is: ["{subject} go to {value}", "the address for {subject} is {value}", "{subject} are handled at {value}"]
  did: ["{subject} went to {value}", "we sent {subject} to {value}"]
  when: ["there is an email to write about this", "you are asked to get in touch about one", "the next one has to go out"]
  ask:
    - "Email the address for {subject} and tell them that {detail}."
    - "Could you drop a line to whoever takes our {subject}? Email them that {detail}."
    - "One for {subject}: {detail}. Please email them."
ticket:
  do: ["assign {subject} to {value}", "put tickets about {subject} on {value}", "give {subject} to {value}"]
  is: ["{subject} are assigned to {value}", "the person for {subject} is {value}", "tickets about {subject} go to {value}"]
  did: ["{subject} were assigned to {value}", "we gave {subject} to {value}"]
  when: ["you are asked to file one", "a new ticket has to be opened", "another of these comes in"]
  ask:
    - 'File a ticket in {team} for whoever takes {subject}: "{detail}".'
    - 'Another for the {subject} pile: "{detail}". Open a ticket in {team} and assign it.'
    - 'Please put a ticket in {team}, assigned to the person who does {subject}. Call it "{detail}".'
post:
  do: ["point people to {value} for {subject}", "give out {value} as the link for {subject}", "use {value} for {subject}"]
  is: ["{subject} live at {value}", "the link for {subject} is {value}", "the page for {subject} is {value}"]
  did: ["the link we gave out for {subject} was {value}", "people were pointed to {value} for {subject}"]
  when: ["somebody wants the link", "you are asked to share the page", "the next announcement goes out"]
  ask:
    - "Post the link for {subject} in #{channel}. {detail}"
    - "{detail} Could you post the link for {subject} in #{channel}?"
question:
  do: ["give out {value} for {subject}", "direct {subject} to {value}", "use {value} for {subject}"]
  is: ["{subject} go to {value}", "the contact for {subject} is {value}", "{subject} are read at {value}"]
  did: ["{subject} were directed to {value}", "we used {value} for {subject}"]
  when: ["anyone asks where to write", "you are asked for the contact", "the question comes up"]
  ask:
    - "{detail} Which address do {subject} go to?"
    - "What is the address for {subject}? {detail}"
