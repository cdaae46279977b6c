# When a recurring meeting starts.
type: time
subjects: meetings
place: office
stated:
  - "We have a regular slot for {subject}, and it's {value}."
  - "Put {value} in your calendars for {subject}. Cameras optional, opinions not."
  - "I checked eleven calendars and the one gap they share is {value}, so that's when {subject} is."
  - "The poll has spoken: {subject} starts at {value}."
  - "{Subject} is at {value}. It was the only slot that offended everyone equally."
  - "Settled on {value} for {subject}. We start on time, with whoever's there."
  - "Invites are out for {subject}, {value} sharp."
  - "After much calendar Tetris, {subject} kicks off at {value}."
floated:
  - "Could we live with {value} for {subject}? Be honest."
  - "My afternoons are a mess and so are my mornings. Would {value} work for {subject}?"
  - "Straw poll: {subject} at {value}, yes or no?"
  - "How would people feel about {value} for {subject}?"
  - "Selfish request: could {subject} be at {value}? It'd save me a sprint across town."
  - "I heard {subject} might end up at {value}. Should I be rearranging things?"
  - "What if we tried {subject} at {value}? Feel free to shoot this down."
changed:
  - "{Subject} keeps running into other things, so I've moved the whole series to {value}."
  - "By popular demand, or at least loud demand, {subject} now starts at {value}."
  - "Too many clashes, so {subject} moves to {value} from the next one onward."
  - "New regular time for {subject}: {value}. The remote folks have suffered enough."
  - "I've shifted {subject} to {value}, permanently. Shout if that ruins your life."
  - "From now on {subject} begins at {value}. Same length, same agenda."
reverted:
  - "Attendance at {subject} fell off a cliff after the move. We're back to the original time."
  - "You win. {Subject} returns to the time it had before I meddled."
  - "Scrap the new slot for {subject}, it collides with school pickup for half of you. Old time stands."
temporary:
  - "While our visitors are over, {subject} starts at {value}. That's through {until}, then back to normal."
  - "Until {until} only, {subject} is at {value}. The regular time resumes afterwards."
  - "I'm on jury duty until {until}, so up to then {subject} runs at {value}. Usual slot once I'm free."
echoed:
  - "I have {value} scribbled down for {subject}, in a notebook I stopped using a while ago."
  - "My phone still buzzes at {value} for {subject}. I set that alarm ages ago and never checked it."
  - "The wiki says {value} for {subject}, but the wiki also lists people who left last year."
  - "Back from leave and working from old notes, which put {subject} at {value}. I'll catch up eventually."
questions:
  - "What time does {subject} start this week?"
  - "When do I need to be free for {subject} this week? Just the start time."
  - "I'm planning my week. What time is {subject}?"
actions:
  - ask: "DM {asker} the start time of {subject}. They want to sit in this week."
  - ask: "{asker} is presenting at {subject} this week. Let them know by DM what time it begins."
  - ask: "{asker} asked me what time {subject} is this week. Can you DM them?"
premises:
  - "With {subject} at {value}, {asker} should be able to make it this week. DM them the start time and the room."
  - "I'm keeping {value} free for {subject} this week, and {asker} should come too. DM them when and where it is."
  - "{asker} is taking notes at {subject} this week, so they're busy from {value}. Send them a DM with the time and room."
