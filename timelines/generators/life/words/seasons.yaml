# A month, or some days of one.
"2024-01":
  - |
    partner: it's minus nine and the dog has gone out, thought about it, and come back in
    me: Leave the kitchen tap dripping or the pipe will go again
    partner: dripping. i feel like a bad citizen
    buy: Draft stopper for doors
  - |
    neighbor: Somebody has shoveled my steps. If it was you, there is soup on your porch. If it was not, there is still soup.
    me: It was {partner}, but I'll be accepting the soup on behalf of the household
"2024-01 13-18":
  - |
    pal>gang: doing dry january. day one going well
    friend: It's the middle of the month.
    pal: i didn't say which day one
"2024-02":
  - |
    sibling>family: {kid} has to bring 100 of something for the hundredth day of school and has chosen WORMS
    mom: In February? Where will you get them?
    sibling: That's your concern??
    me: Gummy. Negotiate down to gummy
  - |
    mail: payroll@{office} | Your tax form is ready | Your wage statement for last year is in the staff portal. If you have forgotten your password, the reset link is also in the staff portal.
    note: Taxes, this time early | Wage form, bank interest, the brokerage thing that always comes late. Find the receipt for the desk chair. Do not leave this until April, as you did last year and the year before.
"2024-02 10-13":
  - |
    me>partner: Are we doing anything for Valentine's this year or are we above it
    partner: we are above it
    me: Good
    partner: i did get you something though
    amazon: thoughtful gift arrives tomorrow
"2024-03":
  - |
    me>partner: Tomato seeds are on the windowsill. Please don't move them, water them or speak harshly near them
    partner: there are forty eight pots
    me: Some will die
    ~ 9
    partner: none have died
"2024-03 18-20":
  - |
    colleague>desk: The office bracket is open. Five dollars. Last year it was won by someone who picked by mascot.
    junior: That was me! A pelican could beat most things
    me: In. Give me whatever {junior} has
"2024-03 4-9":
  - |
    mom: The clocks change this month and I cannot do the one in the car. I shall be an hour wrong until the fall.
    me: Hold down the little button by the radio
    mom: Now it is in French.
"2024-04":
  - |
    sibling>family: {kid} lost a tooth and wants to know the tooth fairy's position on inflation
    mom: You got a quarter and were glad of it.
    me: Tell {kid} to hold the tooth, prices are only going up
  - |
    partner: a robin is building a nest in the porch light
    me: So we can't use the porch light
    partner: or the porch. she's been clear
    ~ 12
    insta: Four eggs. We now come and go by the back door, like staff. | Home
"2024-04 3-12":
  - |
    me>partner: It is April and I have not done the taxes
    partner: you wrote yourself a note
    me: I know what I wrote
    ai: Can I deduct a desk chair if I only work from home now and then? | As an employee, almost certainly not on a federal return. It may be worth asking whether your employer will reimburse it.
"2024-05":
  - |
    me>partner: Sirens. Are you in the basement?
    partner: me, dog, and the good cheese
    ~ 0
    partner: all clear. we've lost a trash can lid and gained a trampoline
    neighbor: If a trampoline has come your way, it belongs to the family at the corner.
  - |
    friend: I've been asked to give the toast at my sister's graduation and everything I write sounds like a eulogy.
    me: Tell the story about the driving test and then say you're proud. Two minutes, sit down
    friend: She did hit the examiner's own car.
"2024-05 9-12":
  - |
    me>sibling: Mother's Day. Flowers from both of us and I pay you back?
    sibling: You said that last year
    me: And wasn't it a lovely bouquet
    card: Stem and Thorn Florist | 48.00 | shopping
    ~ 3
    mom>family: The peonies have come and I have had a little cry. Thank you both, or whichever of you it was.
"2024-06":
  - |
    partner: it is 91 degrees in the bedroom. the dog has become a rug
    buy: Box fan, 20 inch
    me>partner: Fan's coming. Until then, wet towel and no touching
  - |
    mail: blockparty@eastside.example | Block party sign-up | We have eleven people bringing chips and nobody bringing a table. The fire department will open a hydrant at three if nothing is on fire.
    sent: blockparty@eastside.example | Re: Block party sign-up | We can bring a folding table and a potato salad. The table has a trick leg, so please put nothing on it that you love.
"2024-06 3-7":
  - |
    sibling: School's out and camp doesn't start for nine days. NINE. Do you want a child
    me: I can do one afternoon. Does {kid} still like the train museum
    sibling: {kid} now corrects the guides
"2024-07":
  - |
    me>gang: Does anybody want zucchini
    friend: You gave me some yesterday.
    pal: i found one in my car. my car was locked
    me: So that's two yeses
  - |
    colleague>desk: The air conditioning has two settings, and today's is "morgue".
    junior: I brought a blanket! It has sleeves
    colleague: I mocked that blanket in June and I would like to apologize.
"2024-07 5-8":
  - |
    partner: someone's still setting off fireworks. dog is in the bathtub
    me: Put the radio on and get in with the poor thing
    partner: way ahead of you. bring snacks to the bathtub
    google: do dog anxiety vests work
"2024-08":
  - |
    insta: First ripe tomato. Counting seeds, soil and cages, it cost about sixty dollars. Worth it. | Eastside Community Garden
    mom: Your grandfather ate them like apples, over the sink, with the salt in his other hand.
    me: That's exactly how I ate it
  - |
    pal>gang: state fair. who's in. they've deep fried a salad
    friend: I'd like to see the rabbits and be home by six.
    ~ 4
    checkin: State Fairgrounds | Have seen a cow made of butter and a pig the size of our sofa.
    card: Fairground Concessions | 31.00 | dining
  - |
    sibling>family: The school supply list wants 48 glue sticks. For ONE child. What are they building
    mom: I had a slate.
    me: You did not have a slate, Mom, you were born in 1957
"2024-09":
  - |
    partner: the kitchen has fruit flies and they have a government
    buy: Fruit fly traps
    ~ 3
    partner: found the source. it was a peach. it was behind the cookbooks. i have no explanation
  - |
    me>friend: What does "garden formal" mean on a wedding invitation
    friend: It means your heels will sink and you aren't allowed to mention it.
    google: garden formal dress code what to wear
"2024-09 3-4":
  - |
    sibling>family: First day of third grade!! {kid} asked me to drop back a few paces at the gate
    mom: It begins.
    me: You made Dad park around the corner until you were nineteen
"2024-10":
  - |
    mail: clinic@{office} | Flu shots in the lobby | No appointment is needed. Wear a sleeve that rolls up, as last year one of you had to take off an entire dress.
    me>colleague: Got mine. They're out of the good bandages
    colleague: I'll hold out for a dinosaur.
  - |
    neighbor: I see that my oak has once again delivered its leaves to your side. I can only apologize for its politics.
    me: We've raked them into a pile and {dog} has unraked them, so no harm done
"2024-10 15-29":
  - |
    sibling: {kid} wants to be a "haunted vending machine" for Halloween. You have boxes and no children. Help
    me: I was born for this
    ~ 6
    card: Main Street Hardware | 22.35 | shopping
    me>family: It dispenses. It moans. It does not fit through a door
"2024-11":
  - |
    partner: furnace is making a noise like a man clearing his throat
    sent: office@keystonerentals.example | Furnace | The furnace starts, coughs and stops again about every ten minutes. The house is at 59. Could somebody come before the weekend?
    ~ 2
    partner: it was a filter. he showed it to me. it had fur
  - |
    me>friend: It's dark at half past four and I've eaten dinner twice
    friend: I've bought one of those lamps. I sit in front of it like a lizard. I think it's working.
    amazon: daylight lamp for desk
"2024-11 12-22":
  - |
    mom>family: Thanksgiving. I am doing the bird and the gravy. Somebody else must do a vegetable, and it cannot be macaroni.
    sibling: Macaroni is a vegetable in several states
    me: I'll do sprouts
    mom: Do them the way I like and not the way you like.
"2024-12":
  - |
    note: Presents | Mom: the slippers, same as the last pair, do not get creative. // {sibling}: something that cannot be regifted to me. // {kid}: anything with a lens. // {partner}: has been hinting since October and I have not understood one hint.
    buy: Wool socks, 3 pairs
  - |
    partner: tree is up. tree is down. dog is sorry
    me: Is anything broken?
    partner: only the ugly angel
    me: Give that dog a treat
"2024-12 2-12":
  - |
    junior>desk: Is the holiday party the kind where people dance?
    colleague: It is the kind where one person dances.
    me: And we never speak of it, and he runs procurement
"2025-01":
  - |
    partner: i got a static shock off the dog and we're both upset
    buy: Humidifier, 4 liter
    ~ 8
    review: Humidifier, 4 liter | 4 | Quiet, easy to fill, and the dog no longer crackles. One star off for a blue light that could guide ships.
  - |
    sibling>family: SNOW DAY. Third this month. I have a deadline and a child who has learned the recorder
    mom: Send a recording.
    sibling: You don't want that, Mom
"2025-01 3-12":
  - |
    me>pal: Put my back out taking down the lights. I was reaching for a hook and heard a sound like a celery
    pal: welcome to the rest of your life
    google: heat or ice for pulled back muscle
"2025-02":
  - |
    me>partner: Hit a pothole on foot. I didn't know you could
    partner: are you hurt
    me: Wet to the knee and seen by a whole bus
    sent: streets@city.example | Pothole | There is a hole at the crossing by the post office that is deep enough to have weather. Someone has put a cone in it and the cone has gone under.
  - |
    mom: I have been sent a message that I owe money for a toll road in Florida. I have not been to Florida since 1988.
    me: It's a scam. Don't tap anything. Just delete it
    mom: I have already replied that they should be ashamed.
"2025-02 3-8":
  - |
    pal>gang: big game at mine. i don't know who's playing. there will be a seven layer dip
    friend: Last year it had three layers.
    pal: four were conceptual
"2025-03":
  - |
    insta: First crocus. It has come up in the middle of the path, where I certainly did not plant it. | Home
    neighbor: That will be the squirrels. They have a better eye than most landscapers.
  - |
    me>partner: Taxes are DONE. In March. Who am I
    partner: i don't know but you should leave before {me} gets home
  - |
    sibling: Can confirm we'll take {dog} while you're in New Mexico! Anything we should know?
    me: Afraid of the ironing board, lies about having been fed
    sibling: Same
