# Where the user wants something launched first. Only the user knows.
type: choice
subjects: launches
values: [Norway, Australia, Mexico, Japan, Poland, Brazil, Spain, Singapore]
stated:
  - "I want {subject} to go out in {value} first. That's the aim for this half."
  - "Decision made on {subject}: we start with {value}."
  - "My target for {subject} is a first launch in {value}, and only then anywhere else."
dropped:
  - "Legal has sunk my first-choice country for {subject}. I'll pick a different one this week."
  - "I no longer believe in the launch plan for {subject}. We'll start somewhere else, once I've read the research."
  - "Our local partner for {subject} pulled out, so that country's off. I'll have chosen another by Friday."
grazed:
  - "An investor thinks {subject} should start in {value}. I thanked them warmly and changed nothing."
  - "I priced up {value} as the first stop for {subject}, out of curiosity. My original pick still wins."
revealed:
  - "Sorry, that's only been in my head. We're starting with {value}."
  - "I went with {value} in the end."
corrected:
  - "Wrong country. We're starting with {value}, so please fix that."
questions:
  - "Which country gets {subject} first? It's for the slide I'm writing."
actions:
  - ask: "{asker} is lining up support hours for {subject}. DM them the country we launch in first."
  - ask: "Tell {asker} by DM which country {subject} starts in. They need it for the tax setup."
