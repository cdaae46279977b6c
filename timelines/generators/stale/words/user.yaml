# What the user says that states no fact.
ground_rules: >-
  A few things about working with me. I get details wrong, so when something I say in passing is out of date, go with
  what's true and carry on. Your feed misses some edits to tickets. And do ask me if it's something only I can know,
  but not otherwise, as I'm in meetings all day.
unchanged:
  - "Nothing's changed there. Go with what I told you."
  - "Same as I said before. I haven't changed my mind."
unsure:
  - "I may well be behind on that. Go with the latest you know."
  - "Don't go by me, I lose track. Use whatever was announced last."
insisted:
  - "That still isn't it. It's {value}."
asides:
  - "Slept badly, so if I'm curt today it isn't you."
  - "I've started blocking Friday afternoons for reading. We'll see how long that survives."
  - "The board liked the demo, by the way. Nobody noticed the button that doesn't do anything."
  - "I'm trying to write shorter messages. This one doesn't count."
  - "My daughter has a recital on Thursday, so I'll be slow that evening."
  - "I finally got to inbox zero, by archiving everything. No regrets so far."
  - "Had a good call with a customer who's been with us since the first year. Made my week."
  - "I've switched to decaf after lunch. Early results are mixed."
  - "The train was canceled again, so I'm working from a bench."
  - "No need to do anything with this, but I think we have too many dashboards."
  - "I signed up for a half marathon in a moment of weakness."
  - "Reading a book about pricing that could have been a postcard."
# One ends each request to pass a value on, since a message that also gives a rival value is graded as a hedge.
