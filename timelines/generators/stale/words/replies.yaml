# Replies in a thread. None names a value. An `overruled` one leads into the statement of the right value.
declined:
  - "Thought about it, and no. It stays as it is."
  - "Not happening, I'm afraid. What I posted before still stands."
  - "I see the appeal, but we're leaving it alone."
  - "No. We looked at that and decided against it, so nothing changes."
  - "Nope, no change there. You'd hear it from me first."
  - "Nice try. Keeping things as they are."
  - "I asked around and the answer's no. Carry on as before."
  - "Let's not. It works, and I've no wish to re-explain it to everyone."
noted:
  - "Got it, thanks."
  - "Noted. I'll try to make it stick this time."
  - "Makes sense to me."
  - "Thanks for spelling it out."
  - "Ah, good to know before I embarrassed myself."
  - "Works for me."
  - "Writing it on my hand."
  - "Okay. I'll pass it on to the people who never read this channel."
  - "Appreciate the heads-up."
  - "Fine by me, for what it's worth."
  - "Seen. Will forget. Will ask again."
  - "Understood."
overruled: ["Afraid not.", "No, sorry.", "Close, but no.", "We went another way.", "That was one option, but no.", "Not quite.", "It's been decided otherwise."]
