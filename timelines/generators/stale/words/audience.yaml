# Whom the user wants a campaign to reach. Only the user knows.
type: choice
subjects: campaigns
values: [dentists, florists, barbers, tutors, plumbers, physiotherapists, photographers, caterers]
stated:
  - "I've been thinking about {subject}, and I want it aimed squarely at {value}."
  - "The goal for {subject} is to win over {value}. Everything else is a bonus."
  - "For when we pick up {subject}: the audience is {value}."
dropped:
  - "The interviews were sobering. I had the wrong audience for {subject}, and I'll choose another in the next few days."
  - "I've gone off my plan for {subject}. It'll be for a different crowd. I'm sleeping on which."
  - "The numbers don't support what I wanted from {subject}. I'll have a new target by the weekend."
grazed:
  - "Sales lobbied hard to point {subject} at {value}. I heard them out, and I'm sticking to my plan."
  - "I had a wobble about {subject} and nearly switched to {value}. It passed. No change."
revealed:
  - "Oh, I never told you. I settled on {value}."
  - "It's {value} now. I made up my mind a while ago."
corrected:
  - "That's not who it's for. I want {value}. Please put that right."
questions:
  - "Who is {subject} aimed at? I'm filling in the planning sheet."
actions:
  - ask: "{asker} is starting on the copy for {subject}. DM them who it's aimed at."
  - ask: "Send {asker} a DM naming the audience for {subject}, so they can pick the photos."
