scenes:
  - |
    a: The new {food} place by the station is very good and has about four seats.
    b: Why would you tell everyone?
  - |
    b: Lunch train leaving in ten minutes, destination {food}.
    c: Wait for me, I'm in a meeting that's ending in spirit.
  - |
    c: My cat walked across the keyboard and closed a ticket. Reviewing her work, I think she was right.
  - |
    a: Buying team have left samples of {product} in the kitchen. They want honest feedback.
    b: I've been honest four times already.
  - |
    b: Looking for a book for a long flight. Nothing about productivity.
    a: Do you like slow novels where a family falls out over a house?
    b: Enormously.
    a: I'll bring you three.
  - |
    c: Five-a-side on {weekday} is one short. Ability is not required and would frankly stand out.
    a: Go on, then.
  - |
    a: I have grown one tomato this year. Counting the pots and the compost, it cost about as much as a bicycle.
    c: How was it?
    a: A bird got it.
  - |
    b: The coffee machine says "descale" in a way that's starting to feel personal.
  - |
    c: Settle an argument: is soup a drink?
    a: Depends on the container.
    b: Our catalogue has it under both, so officially yes.
  - |
    a: Train has been stopped outside the station for {dozens} minutes. I can see the office from here.
    b: Wave.
  - |
    b: Our quiz team came second from last, up one place. The trend is clear.
  - |
    c: Made bread at the weekend. It's going to make an excellent doorstop.
    a: Starter too cold, probably. Mine lives on top of the router.
  - |
    a: My kid asked what I do all day, and after I explained she said "so you type".
    c: Put her in charge.
  - |
    b: There's a dog in reception. This is not a drill.
    a: On my way.
    c: Name?
    b: Biscuit. He has a lanyard.
  - |
    c: Does anyone want a sofa? Free, comfortable, up three flights of stairs.
  - |
    a: I ordered from us last night and caught myself checking the network tab.
    b: I read the order id aloud to my partner and said "ooh, a round number".
  - |
    b: Started running again. The app described my pace as "walk".
    c: Still counts.
  - |
    c: Board games in {room} after work. We have one that takes twenty minutes and one that ends friendships.
    a: The second, please.
  - |
    a: Who's been watering the big plant by the printer?
    b: Me.
    c: Also me.
    a: It's plastic.
  - |
    b: Today's crossword has "deprecated" in it and I've never felt so prepared.
  - |
    c: Any tips for a weekend away that's reachable by train and has nothing to do?
    b: End of the coast line. One pub, one beach, no signal.
    c: Booked.
  - |
    a: I put {product} in a recipe that did not call for it and I think I've discovered something.
    b: Is it something good?
    a: It's something.
  - |
    b: My neighbour has found out where I work and now reports missing items to me over the fence.
  - |
    c: Cycled in through that rain. If anyone needs me I'll be standing under the hand dryer.
  - |
    a: What's everyone listening to while they work? I've worn out my one playlist.
    c: Film scores. Makes renaming variables feel momentous.
    b: A ten-hour recording of a ferry engine.
  - |
    b: Homemade brownies by the sink. The left tray has nuts, and the right tray has been near the left tray.
  - |
    c: Passed my driving test! Only took {few} goes.
    a: Congratulations! The vans await.
  - |
    a: Bought a mechanical keyboard. I'd like to apologise in advance to everyone within thirty feet.
    b: We heard.
  - |
    b: I've been learning Italian for a year and can now tell you with confidence that the horse is eating an apple.
  - |
    c: The sunset from the top-floor stairwell is ridiculous at this time of year, if you're ever here late enough.
  - |
    a: Is it acceptable to microwave fish if it's our own-brand fish?
    b: No.
    c: No.
  - |
    b: Assembled a wardrobe last night and had {few} screws left over. Calling it an optimisation.
  - |
    c: I dreamt that I was stuck in a merge conflict. Both sides were me.
    a: Take a holiday.
  - |
    a: Charity bake sale raised more than last year, largely because of a bidding war over one lemon tart.
    b: And I'd do it again.
  - |
    b: Does anyone know a plumber who answers the phone?
    c: I have one, but you have to be introduced, like at court.
  - |
    c: Saw one of our vans on holiday, miles from anywhere, and felt absurdly proud. Then I wondered what it was doing there.
