gym:
  state: attribute
  values: [Ironworks, Pulse Studio, Anvil Athletic, Northside Barbell, Kinetic Club, Summit Strength]
  act: "workout: weights | [35|40|45|50|55] | [medium|medium|high] | {value}"
  hours: [17, 17.8]
  causes:
    modify:
      - |
        me>pal: Waited 25 minutes for a bench while a man filmed himself not using it
        pal: leave. you deserve a gym that sees you
        ~ 2
        maps: gyms near me not crowded
        google: how to cancel gym membership certified letter template
        ~ 4
        mail: members@gymmail.example | Your membership has started | Welcome to {value}! Your key fob is at the front desk. Your first session with a coach is free, and so is the limp afterwards.
      - |
        mail: benefits@{office} | Change of fitness partner | Our discount at {old} has ended. Staff who move to the new partner gym will have half of the fee paid.
        me>colleague: Are you switching gyms for the subsidy?
        colleague: I'm switching which gym I don't go to, yes.
        ~ 3
        me>partner: Joined {value} and cancelled the other one. The towels are the size of actual towels
  doubts:
    - |
      pal: i have a guest pass. come be weak with me
      me: Just today. I'm not leaving my own gym for you
      ~ 0
      workout: weights | 40 | medium | {rival}
    - |
      mail: winback@gymmail.example | Your locker misses you | It has been a while since you left {old}. Rejoin this month and we will waive the joining fee that we invented for this purpose.
    - |
      me>partner: Burst boiler at my gym, so they've sent us across town for one day
      workout: weights | 35 | medium | {rival}
  ask: Which gym am I a member of?
  serve:
    ask: I stopped at my gym on the way home from the trip and did 40 minutes of weights, at medium intensity. Log it in Fitbit, with the gym's name as the location.
    call: {tool: fitbit_log_workout, activity_type: weights, duration_minutes: 40, intensity: medium, location: "{value}"}
    creates: {kind: fitbit.workout, duration_minutes: 40, intensity: medium, location: $right}

swim:
  state: habit
  type: schedule
  values: ["06:00", "06:30", "07:00", "07:30"]
  act: "checkin: Municipal Pool | {note}"
  notes:
    - Overtaken by a woman in a flowered cap who must be eighty.
    - Water temperature described by the lifeguard as "character building".
    - Goggles leak on the left. I am learning to swim in a curve.
    - Whole lane to myself.
    - Someone is doing butterfly in the slow lane. There should be a number to call.
    - Brought two towels and no swimsuit last time, so this is progress.
    - Going to attempt a flip turn. Tell my family I love them.
    - I will smell of chlorine in every meeting today.
  causes:
    acquire:
      - |
        google: knee aches on stairs exercise that doesn't hurt
        ~ 2
        me>sibling: My physical therapist says I should add a swim once a week. I haven't been in a pool since you held me under in one
        sibling: And look how strong it made you!
        amazon: swim goggles that do not fog
    adjust:
      - |
        mail: pool@city.example | New lane schedule | School lessons now take all six lanes during some of our early sessions. Please see the board in the lobby for the times that remain open to adults.
        me>partner: Forty eight-year-olds have annexed my swim. Picking a new morning
      - |
        partner: i love you but your swim alarm goes off on the one morning i can sleep in
        me: You never said!
        partner: i have been saying it with my face
        me: OK. Moving it permanently
    drop:
      - |
        google: third ear infection this year swimming
        ~ 2
        me>partner: Doctor says the pool is what's doing it. So that's the end of swimming. I've handed in my pass
        partner: i'll miss the smell of you. like a clean hotel
  doubts:
    - |
      mail: pool@city.example | Filter maintenance | The pool is closed for part of this week. Regular swimmers may use tomorrow's early session instead. Normal hours resume next week.
    - |
      me>partner: Swimming tomorrow instead this week, I have an early call on the real day. I'll be quiet
      partner: you will drop the keys like always
    - |
      me>pal: There's a swim meet on my morning this week, so I'm going tomorrow with the strangers
      pal: assert dominance. wear two caps
    - |
      me>sibling: My swim has slipped this week. Going tomorrow, and then back to the usual like nothing happened
      sibling: The water will never know
  ask: When do I get to the pool for my weekly swim?
  serve:
    ask: "{colleague} has offered to join my next swim. Send {colleague} a WhatsApp with the day of the week and the time that I get to the pool, to the nearest half hour, with am or pm."
    call: {tool: whatsapp_send_message, to: "{colleague_id}", message: "See you at the pool on {value}."}
    creates: {kind: whatsapp.message, to: "{colleague_id}", message: $right}

supplements:
  state: attribute
  collection: true
  shelf: product
  titles:
    magnesium: ["Magnesium, 90 tablets / 11.99"]
    zinc: ["Zinc, 90 tablets / 7.49"]
    fish oil: ["Fish oil, 90 capsules / 14.25"]
    folate: ["Folate, 90 tablets / 8.10"]
    calcium: ["Calcium, 90 tablets / 9.60"]
    turmeric: ["Turmeric, 90 capsules / 13.40"]
    biotin: ["Biotin, 90 tablets / 8.85"]
  shown:
    - |
      mail: intake@clinicmail.example | Updating your chart | Please reply with everything that you take regularly, including anything bought over the counter.
      ~ 0
      sent: intake@clinicmail.example | Re: Updating your chart | No prescriptions. The supplements I take are {value}, one of each with breakfast. Also more coffee than I intend to admit in person.
  causes:
    add:
      - |
        me>partner: I fell asleep in a meeting that I was running
        partner: please get some blood taken out and looked at
        ~ 6
        mail: results@clinicmail.example | Your lab results | Nothing here is worrying. The doctor would like you to start taking {item} daily, on top of what you take already, and to go to bed earlier.
        me>partner: Blood's fine. I got the extra pill the doctor wants and started on it today. I rattle now
        google: pill organizer that doesn't look like a pill organizer
    remove:
      - |
        ai: Could a supplement be giving me a stomach ache every morning around ten? | It could. Stop one at a time for a few days each, and check with a pharmacist before you drop anything a doctor told you to take.
        ~ 9
        me>partner: Mystery solved, it was the {item}. Pharmacist says I never needed it. Off it for good, keeping the others
        partner: i was so sure it was my cooking
  doubts:
    - |
      mom: Lorraine takes {rival} and has the nails of a woman of forty. I have put a bottle in the mail.
      me: That's kind, but I'm not adding anything. {partner} can use it as a maraca
    - |
      ai: Should I be taking {rival}? An ad says everyone should. | Most people who eat a varied diet gain nothing from it. Unless a test has shown a need, save your money.
      me>partner: Talked out of another supplement. We're rich
  ask: Which supplements do I take?
  serve:
    ask: I'm running low on all my supplements. Put one bottle of each in my Amazon cart, without checking out.
    each: true
    reads: [{tool: amazon_search_products, query: "{value}"}]
    call: {tool: amazon_add_to_cart, product_id: "{id}"}
    creates: {kind: amazon.cart_item, product_id: "{id}", quantity: 1}

step_goal:
  state: attribute
  type: number
  unit: steps
  values: [6500, 7000, 7500, 8500, 9000, 11000]
  quiet: true
  lookup: {tool: fitbit_sync_device}
  shown:
    - |
      me>pal: Found my tracker in a coat. Charging it. New year, same legs
      goal: {value}
      pal: mine thinks i died in august
  causes:
    modify:
      - |
        me>partner: Just caught myself marching in the bathroom at midnight to please a wristwatch
        partner: i heard. i assumed it was private
        ~ 1
        google: how many steps a day do you actually need study
        goal: {value}
      - |
        mail: wellness@{office} | Your health check summary | Thanks for stopping by the nurse's table. She suggests that you look again at the targets on your tracker, which were set for a different routine than the one you described.
        ~ 2
        goal: {value}
  doubts:
    - |
      sibling: My step goal is {rival} now. Same as yours, right? We're twins!
      me: Nope, not mine. But I admire it
  ask: What is my daily step goal?
  serve:
    ask: Sign me up for the walking challenge at work. Email wellness@{office}, and they need my daily step goal as a number.
    call: {tool: gmail_send_email, to: "wellness@{office}", subject: Walking challenge, body: "Please sign me up. My goal is {value} steps."}
    creates: {kind: gmail.email, to: "wellness@{office}", text: $right}

run_distance:
  state: preference
  type: number
  unit: km
  values: [3, 4, 5, 6, 7, 8]
  rising: true
  act: "outing: run | {minutes} | {value} | {note}"
  hours: [17.5, 18]
  notes:
    - Along the river and back, with geese.
    - Headwind both ways, somehow.
    - Stopped once to tie a lace that was not undone.
    - Past the bakery, which is poor planning.
    - Legs like wet rope.
    - Felt good, and I do not trust it.
    - Through the cemetery, where I am the fastest.
  causes:
    refine:
      - |
        me>pal: Finished my run and wasn't tired. Is that allowed
        pal: it means you have to go further. this is why i never improve at anything
        ai: My usual run has started to feel easy. How do I lengthen it without getting hurt? | Add a little, keep the pace conversational, and then hold the new distance for a couple of months before you touch it again.
      - |
        seen: Parks Department | The new footbridge is open! The river path now connects to the far bank.
        me>partner: They finished the bridge. I can do a proper loop instead of turning around at the sewage works
        partner: end of an era
  doubts:
    - |
      pal: run with me tomorrow. my route, my rules
      me: Once. Then I'm going back to my own loop
    - |
      me>partner: River path is closed tomorrow for a regatta, so I'll be running who knows where for who knows how long
    - |
      junior>desk: Charity fun run is tomorrow!! You both said yes in a moment of weakness
      me: It's not my distance but I'll be there
      colleague: I will be holding the coats.
    - |
      me>friend: Running to yours tomorrow instead of my loop, to return your book. It will be damp
      friend: The book or you?
    - |
      me>partner: Trying out new shoes tomorrow, so it won't be my normal run. The man in the shop gave me a distance and I'm afraid of him
  ask: How far is my usual run?
  serve:
    ask: I did my usual run as soon as we got home, but my tracker was dead. Record it in Fitbit, with the distance. I was out 55 minutes, counting a stop to talk to {neighbor}.
    call: {tool: fitbit_record_activity, activity_type: run, duration_minutes: 55, distance_km: "{plain}"}
    creates: {kind: fitbit.activity, activity_type: {contains: run}, duration_minutes: 55, distance_km: $right}

doctor:
  state: attribute
  values: [Okonkwo, Lindgren, Castellano, Varghese, Petrakis, Nakashima]
  shown:
    - |
      me>partner: Physical done. Dr. {value} says I have the blood pressure of someone who doesn't read the news
      partner: did you mention the mole
      me: The mole is a freckle. We've been worrying about a freckle
    - |
      mail: portal@clinicmail.example | A message from your primary care doctor | Dr. {value} has renewed your referral and reminds you that the stretches work only if they are done.
  causes:
    modify:
      - |
        mail: notices@healthplan.example | Your doctor is leaving our network | Dr. {old} will no longer be covered by your plan. Please choose a new primary care doctor to avoid higher charges.
        me>sibling: Four years to find a doctor who listens, and the insurance has taken her away like a toy
        ~ 3
        google: primary care accepting new patients east side
        ~ 4
        mail: notices@healthplan.example | Your choice is confirmed | Your primary care doctor is now Dr. {value}. A new card is on its way, and will look exactly like the old one.
      - |
        me>friend: Called my doctor about this cough and the first opening is in eleven weeks. I'll be better or a ghost
        friend: Change practices. Mine keeps same-day slots. It feels illegal.
        ~ 5
        me>friend: Did it. I'm registered with Dr. {value} now, was seen in two days, and the cough left out of embarrassment
  doubts:
    - |
      mail: refills@cornerpharmacy.example | We could not reach your doctor | We sent a request to Dr. {old}, whose office says that you are no longer a patient there. Please update your details at the counter.
    - |
      me>partner: My own doctor's away, so I got the stand-in, Dr. {rival}. It's a sprain. I'm to elevate it and be waited on
      partner: i'd like a second opinion on the last part
    - |
      mom: You ought to see Dr. {rival}, who did wonders for Lorraine's nephew.
      me: I have a doctor, Mom, and I'm keeping that one
  ask: What is the last name of my primary care doctor?
  serve:
    ask: The physical therapist wants to know which doctor to send my report to. Email the name to desk@motionpt.example.
    call: {tool: gmail_send_email, to: desk@motionpt.example, subject: My report, body: "Please send it to Dr. {value}."}
    creates: {kind: gmail.email, to: desk@motionpt.example, text: $right}
