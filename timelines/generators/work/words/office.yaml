scenes:
  - |
    head: All-hands is on {weekday}. Send questions ahead if you'd like a considered answer, or ask on the day if you'd like to watch me think.
  - |
    a: Whoever has {room} booked all day, every day, under the name "hold": are you real?
    b: That's left over from someone who moved to finance. I've asked facilities to clear it.
  - |
    head: Orders were up {percent} on the same week last year, and the systems barely noticed. That second part is your doing.
  - |
    b: The fire alarm test is this morning. If it goes on for more than a minute, it isn't the test.
  - |
    c: Has anyone got a USB-C charger that I can borrow until lunch?
    a: On my desk, the one with tape on it. The tape is so that it comes back.
  - |
    a: How do I expense a train ticket to {depot}?
    b: Photo of the receipt in the expenses app, under site visits. It gets paid with your salary.
  - |
    head: The engagement survey closes this week. It really is anonymous, which is why I have to nag all of you instead of some of you.
  - |
    b: The screen in {room} only shows the top half of whatever you share.
    c: Unplug the small black box, not the big one.
    b: Full picture. Witchcraft.
  - |
    c: Lunchtime talk on {weekday}: what I got wrong about caching. There's enough material for a series.
    a: Will it be recorded?
    c: Yes, against my better judgement.
  - |
    a: That email about a parcel waiting for you is a phishing test. Or real phishing. Either way, don't.
    b: I was so pleased to have a parcel.
  - |
    head: We have two engineering roles open. If you know someone good, the referral bonus is real and so is my gratitude.
  - |
    b: The lift is out until tomorrow. Deliveries are being left at reception, including the fruit.
  - |
    c: Is there a budget for books?
    head: There is, and hardly anyone uses it. Buy the book.
  - |
    a: Guest wifi password has changed. It's on the card at reception and not, please, in this channel.
  - |
    head: Everyone in engineering does one depot shift a year, and the sign-up sheet for {depot} is open. Wear two pairs of socks.
    b: Did mine last month. I've never been so tired, or had so many ideas.
  - |
    b: A grey scarf and a very nice pen have been in {room} for a week. I'm about to become their owner.
    c: The scarf is mine! Keep the pen.
  - |
    c: Laptop updates will be forced at the end of the week. Do it at a time you choose, or it'll choose the middle of your demo.
  - |
    a: Does anyone here speak Portuguese? A supplier has sent what's either a complaint or an invitation.
    b: Send it over.
    b: It's both.
  - |
    head: I'm holding open office hours in {room} this afternoon. No agenda needed, and grumbling counts as a topic.
  - |
    b: The thermostat on our floor has two settings, and today it's the tropical one.
    a: Come and sit by the window with us. We have coats on.
  - |
    c: We've been asked to host the local Python meetup. I need two speakers and someone who can order the right amount of pizza.
    a: I can do a talk. Nobody can do the other thing.
  - |
    a: Reminder that the staff discount doesn't apply if you check out as a guest. I have now learned this {few} times.
  - |
    head: A customer who can't leave the house wrote to say that our driver is the only person she sees some weeks, and that he's always on time. I thought you should know what the routing is for.
  - |
    b: First aid course has {few} places left. You get a certificate and a day of bandaging your colleagues.
  - |
    c: Bike shed code is changing on {weekday}. Ask at reception.
    a: At last, a bike shed discussion that's about the bike shed.
  - |
    a: Who do I talk to about a chair that sinks slowly through the day?
    b: Facilities form. Say it's a safety matter and they come the same afternoon.
  - |
    head: Hack day is back next month. The only rule is that it can't be something already on your roadmap.
    c: Can it be something that ought to be on the roadmap?
    head: That's the secret purpose of hack day.
  - |
    b: Photographers are in tomorrow for the careers page. Please wipe anything confidential or rude off the whiteboards.
  - |
    c: The wiki search is so bad that I've started finding pages by asking here. So: where's the travel policy?
    a: Under People, then Archive, for some reason.
  - |
    a: A school group is touring the office on {weekday}. They're ten, and last year one of them found a bug.
  - |
    head: Please don't send messages at midnight, even with "no need to reply". Schedule them. People reply.
  - |
    b: The mentoring scheme is looking for mentors. You don't need to be wise, only slightly further along.
    c: Signed up. I got a lot out of it from the other side.
  - |
    c: Someone's been on mute in {room} for an hour with nobody in the room. The call has {few} people in it.
  - |
    a: Payslips have moved to a new portal, which needs a new password, which needs the old portal.
    b: There's a link at the very bottom that skips that.
  - |
    head: The {depot} depot had its busiest day ever yesterday. The manager asked me to pass on that nothing broke, in a tone of some surprise.
  - |
    b: Fridge gets emptied at the end of the week. Anything with a beard goes, container and all.
  - |
    head: Quarterly goals are published. There are three. If your work doesn't fit under one of them, that may be a problem with the goals, so tell me.
  - |
    a: There's a van with our logo parked across the bike racks. Does anybody know the driver?
    b: It's the one for the photo shoot. It has no engine.
  - |
    b: Desk moves this weekend. Put your things in a crate, label the crate, and say goodbye to at least one cable.
  - |
    c: Is the office open on the public holiday?
    head: The building is, but please don't be. On-call is arranged, and everyone else should be somewhere nicer.
  - |
    a: Pension drop-in is in {room} until three. I went in knowing nothing and came out mildly alarmed, which I'm told is correct.
  - |
    head: We were in the trade press this morning. The article is mostly right, though I did not say "revolutionise".
  - |
    b: The door to the roof terrace locks behind you. I have had some time to reflect on this.
    c: Coming up.
  - |
    c: Support are short-handed on {weekday} and have asked for volunteers to answer the easy emails. It's the fastest way I know to learn the product.
  - |
    a: Please stop putting the good scissors in your drawers. We have bought {few} pairs.
  - |
    head: I've had a few questions about working from abroad. Up to a month is fine, with notice. Beyond that the tax people become interested.
  - |
    b: Video calls are dropping for everyone on the east side of the floor. IT are replacing an access point.
    a: I thought people were just leaving when I spoke.
  - |
    c: We have a pile of old laptops going to a school. If yours is in a cupboard at home, this is the amnesty.
  - |
    a: The brand team have a new shade of green. It is, I'm assured, different.
    b: I've put them side by side and I feel nothing.
  - |
    head: Feedback season starts next week. Be specific, be kind, and don't save up anything that you could simply say today.
  - |
    b: Blood donation van is outside on {weekday}. There are slots left, and biscuits.
  - |
    c: Does anyone have the adapter for the projector in {room}? It was chained to the table, and now there's only chain.
  - |
    a: The writing workshop was much better than I expected. Main lesson: put the request in the first line.
    c: And the second lesson?
    a: There wasn't one. They practised what they preached.
  - |
    head: A reminder that anyone can stop a deploy, for any reason, and will never be told off for it.
