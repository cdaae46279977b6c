choir:
  state: habit
  type: schedule
  values: ["18:00", "18:30", "19:00", "19:30"]
  act: "checkin: Eastside Community Choir | {note}"
  notes:
    - We have been asked to sound less like we are reading a lease.
    - Forgot my pencil. Was lent one with a look.
    - Forty minutes on a single vowel.
    - The tenors have been moved to where they can be watched.
    - New piece is in seven-eight. Pray for us.
    - Came in a bar early, alone, with confidence.
    - Somebody brought lemon bars and the tuning improved.
    - Off book tonight, in the sense that I left the book on the bus.
    - The radiator is singing a steady B flat and it is the best of us.
    - We got to the end without stopping and everyone looked frightened.
  causes:
    acquire:
      - |
        me>friend: I realized I haven't spoken to anyone this month who isn't a coworker, a relative or you
        friend: You used to sing. You were insufferable about it. I miss that.
        ~ 1
        google: community choir no audition near me
        ~ 2
        mail: hello@eastsidechoir.example | Come and sing | There is no audition and nobody will make you sing alone. We rehearse once a week, and the calendar is on the hall door. Bring a pencil.
    adjust:
      - |
        mail: hello@eastsidechoir.example | We have lost our slot | Dear singers, // The hall has given our evening to a karate school, and we did not feel able to argue. Rehearsals move for good, starting with the next one. The new time is on the sheet you were handed.
        me>partner: Choir's changing nights. We've been beaten by children in pajamas
      - |
        me>friend: Our accompanist has started night shifts, so the whole choir is rearranging itself around one man and his piano
        friend: As it should. Can you still make it?
        me: I can. I'll just have to eat dinner at a stupid hour from now on
    drop:
      - |
        me>friend: I've left the choir. The new director wants auditions and matching scarves, and I was dreading it all week
        friend: Then it has stopped doing its job. I'm sorry, though.
        sent: hello@eastsidechoir.example | Stepping away | Thank you for everything. I won't be coming to rehearsals any more. My folder is on the piano, pencil included.
  doubts:
    - |
      mail: hello@eastsidechoir.example | This week only | The hall is needed for a blood drive, so this week's rehearsal is tomorrow. After that we are back as usual.
    - |
      me>partner: Choir is tomorrow this week, a one-off with the brass band. Eat without me
      partner: i was going to
    - |
      me>pal: Can't tomorrow, they've moved this one rehearsal because the director has a wedding
      pal: selfish
    - |
      mail: hello@eastsidechoir.example | No heat in the hall | The furnace has chosen this week to fail, so we have borrowed a room for tomorrow. This is for one week.
  ask: When do I go to choir?
  serve:
    ask: "{friend} would like to try my choir. Send {friend} a WhatsApp with the day of the week and the time that I get there, to the nearest half hour, with am or pm."
    call: {tool: whatsapp_send_message, to: "{friend_id}", message: "Do come! It is on {value}."}
    creates: {kind: whatsapp.message, to: "{friend_id}", message: $right}

food_bank:
  state: habit
  type: schedule
  values: ["15:30", "16:00", "16:30", "17:00"]
  act: "story: Harvest Table Food Bank | {note}"
  first_note: Clocking in. They ask us to post a picture as each shift starts, because it brings in cans.
  notes:
    - Starting my shift with nine hundred pounds of onions.
    - If you are thinking of donating, we have enough canned pumpkin until the sun burns out.
    - They have let me use the pallet jack.
    - We need diapers in the big sizes, and can openers. Nobody thinks of can openers.
    - Today's strangest donation is a single enormous leek.
    - Just arrived and the line is already around the corner.
    - Hairnet on. No further questions.
    - A bakery dropped off two hundred bagels and the room smells incredible.
    - On date-checking duty. Found a soup older than my degree.
  causes:
    acquire:
      - |
        mail: people@{office} | Paid volunteering hours | Every employee may now spend two hours a week with a local nonprofit. So far four of you have asked about it.
        me>neighbor: You help at the food bank, don't you? Could they use someone who moves boxes around on spreadsheets?
        neighbor: They could use someone who moves boxes. I shall put you down for a weekly shift.
    adjust:
      - |
        mail: volunteers@harvesttable.example | Could you switch shifts? | The regional truck now comes on a different day and we have nobody to unload it. If you could make that your regular shift, we would be very grateful.
        sent: volunteers@harvesttable.example | Re: Could you switch shifts? | Yes, put me down, starting right away. I'll square it with work.
      - |
        me>neighbor: I've had to give up my food bank shift and take a different one, it kept colliding with work. I'll miss our crew
        neighbor: You will find the other lot stack the cans label-in. Be patient with them.
    drop:
      - |
        google: lower back pain after lifting how long to rest
        ~ 3
        me>neighbor: The physical therapist says no more crates, so I've given up my food bank shift for good. I feel awful about it
        neighbor: You have only the one back. The onions will find someone else.
  doubts:
    - |
      neighbor: Would you swap food bank shifts with Mr. Oyelaran, this week only? It would mean going in tomorrow. He has a cataract to be rid of.
      me: Happy to. Tell him good luck
    - |
      mail: volunteers@harvesttable.example | Inspection week | We are closed during your usual shift this week for the county inspection. If you can come tomorrow instead, there is plenty to scrub.
    - |
      me>partner: Covering someone else's food bank shift tomorrow instead of doing mine. One week only, she's at a funeral
      partner: bring home no turnips
    - |
      mail: volunteers@harvesttable.example | A big delivery | A whole trailer of cereal is coming tomorrow. Could you come then, in place of your normal shift? We will not make a habit of it.
  ask: When does my shift at the food bank start?
  serve:
    ask: "{pal} has cans to donate and will hand them to me as my food bank shift starts. Send {pal} a WhatsApp with the day of the week and the time, to the nearest half hour, with am or pm."
    call: {tool: whatsapp_send_message, to: "{pal_id}", message: "Bring them on {value}."}
    creates: {kind: whatsapp.message, to: "{pal_id}", message: $right}

quiz_team:
  state: attribute
  values: [Les Quizerables, Agatha Quiztie, Tequila Mockingbird, Sherlock Homies, Norfolk and Chance, Trivia Newton John]
  shown:
    - |
      pal>gang: entered us in the pub quiz league. they needed a name on the spot so we are {value}
      friend: We discussed this. We had a shortlist.
      pal: and i panicked
    - |
      mail: quiz@thebrassrail.example | League table | After eight rounds, {value} are in sixth place, and your team's answer of "a big Belgium" has been pinned up behind the bar.
      me>gang: We're on the wall!
  causes:
    modify:
      - |
        friend>gang: A team at the other pub has our name, and has had it since 2011. They've written to the quizmaster. On paper.
        pal: i will fight them
        partner: they came first three years running, they'd know how
        ~ 2
        me>gang: Settled it with the quizmaster. From now on we're {value}. Points carry over, all eleven of them
      - |
        pal>gang: last place again. it's the name. the name is cursed
        friend: It might be that none of us knows any sports.
        pal: CURSED
        ~ 4
        mail: quiz@thebrassrail.example | Change of team name | As requested, {old} have been struck from the league table and you are entered as {value}. I cannot promise it will help.
  doubts:
    - |
      pal>gang: motion to rename the quiz team {rival}
      friend: No.
      partner: no
      me: Motion fails
    - |
      junior: Saw a photo of your quiz team on the pub's wall! {old}, that's so good
      me: That's an old photo, we've rebranded since. The results are the same
    - |
      me>partner: Only I turned up for the quiz, so I've been adopted for the night by {rival}. They have a binder
      partner: come home to your real family
  ask: What is our pub quiz team called?
  serve:
    ask: Email quiz@thebrassrail.example to book a table for four at the next quiz, under our team's name.
    call: {tool: gmail_send_email, to: quiz@thebrassrail.example, subject: A table for the quiz, body: "A table for four, please, for {value}."}
    creates: {kind: gmail.email, to: quiz@thebrassrail.example, text: $right}

cafe:
  state: preference
  values: [Little Wren, Second Crack, Moka Pot, Paper Lantern, Daily Grindstone, Copper Kettle]
  act: "checkin: {value} Coffee | {note}"
  days: [5, 6]
  hours: [13.6, 15]
  notes:
    - Catching up with {friend}.
    - Crossword, no phone, apart from this.
    - "{dog} has been given a biscuit and now lives here."
    - Got the table by the outlet.
    - First date at the next table. It is going badly and we are all invested.
    - Said I would only have the one pastry.
    - Waiting for {pal}, who is five minutes away, and has been for a while.
    - Writing thank-you cards, eight months late.
  causes:
    shift:
      - |
        me>friend: Our coffee place has new owners. They've taken out the armchairs and you order from a code on the table
        friend: And the woman who knew everyone's dog?
        me: Gone. I think we have to find somewhere else
        maps: quiet coffee shop dogs allowed
      - |
        friend: I went for coffee without you and there was a sign. No dogs, even on the patio. Something about insurance.
        me: Then no me either. {dog} and I come as a set
        ~ 1
        google: best dog friendly cafes east side
  doubts:
    - |
      friend: I have a gift card for a coffee place that expires tomorrow. Could we go there for once?
      me: I'll be unfaithful for a free scone
    - |
      me>friend: Our regular coffee spot is shut tomorrow for a private party. Somewhere else, just the once?
      friend: I'll try to be brave.
    - |
      pal: my cousin's paintings are up in some cafe and i promised bodies. tomorrow?
      me: One visit. I'm not buying a horse picture
  ask: Which coffee shop is my regular one?
  serve:
    ask: "{friend} is free for coffee this weekend and says I should choose. Send {friend} a WhatsApp naming the one place I'd pick."
    call: {tool: whatsapp_send_message, to: "{friend_id}", message: "Let's meet at {value}."}
    creates: {kind: whatsapp.message, to: "{friend_id}", message: $right}

garden_plot:
  state: attribute
  type: number
  values: [14, 23, 37, 41, 52, 68]
  shown:
    - |
      mail: committee@eastsidegarden.example | Your plot for the year | Thank you for your dues. You have plot {value}. Please keep the paths clear, coil the hose, and do not plant mint. We mean it about the mint.
    - |
      neighbor: I have some leaf mold to spare and am passing the community garden. Where shall I tip it?
      me: Plot {value}, the one with the leaning trellis. You're a hero
  causes:
    modify:
      - |
        me>partner: That maple has grown so much my plot gets about two hours of sun. I'm farming moss
        sent: committee@eastsidegarden.example | Waiting list for a sunnier plot | If anything opens up away from the maple, I would love to swap. I can move at short notice.
        ~ 11
        mail: committee@eastsidegarden.example | A plot has come free | The Lindqvists have given theirs up, so plot {value} is yours from today. They have left a rhubarb, which cannot be stopped.
      - |
        mail: committee@eastsidegarden.example | Water main works | The city must dig through the east row to reach a main, and those beds will become a gravel track. We will find every one of you a new place.
        me>friend: They're putting a road through my garlic
        ~ 8
        me>partner: Resettled on plot {value}. Moved everything in nine wheelbarrow trips, I can't close my hands
  doubts:
    - |
      mail: treasurer@eastsidegarden.example | The state of plot {old} | According to my list, which I admit is not the newest, this plot is yours. Last year's stalks have fallen across the path.
      sent: treasurer@eastsidegarden.example | Re: The state of the plot | Not mine any more, I'm glad to say. The committee has the current list.
    - |
      me>partner: Back late, I'm looking after plot {rival} this week while its owner has a hip done. It is so much nicer than mine
      partner: don't get attached
  ask: What is the number of my plot at the community garden?
  serve:
    ask: Email compost@eastsidegarden.example and ask them to leave a bag at my plot. They go by plot numbers, not names.
    call: {tool: gmail_send_email, to: compost@eastsidegarden.example, subject: Compost, body: "Please leave a bag at plot {value}."}
    creates: {kind: gmail.email, to: compost@eastsidegarden.example, text: $right}

charity:
  state: attribute
  values: [River Keepers, Books Behind Bars, Warm Nights Shelter, Prairie Land Trust, Second Leash Rescue, Kids Code Club]
  act: "bill: {value} (monthly donation) | 20"
  every: month
  lookup: {tool: chase_search_transactions, query: donation}
  causes:
    modify:
      - |
        friend: Did you see the piece about charities that spend most of it on fundraising? I'm afraid yours is in the chart.
        me: Oh no. Where in the chart
        friend: It's the reason the chart needed a second page.
        google: how to check charity overhead ratings
        me>partner: Moving my monthly donation somewhere that will actually use it
      - |
        mail: director@givingmail.example | Thank you, and goodbye | A large bequest has met our needs for years to come, so we are closing our monthly giving program. Please consider a smaller group that needs you more.
        ai: How do I choose a small local charity to give to every month? | Look for published accounts, a named board, and work that you could go and see. Small groups value steady gifts more than large ones.
  doubts:
    - |
      mail: appeals@givingmail.example | We miss you | You used to give to {old} every month, and we have not forgotten. Would you think about coming back?
    - |
      sibling: {kid} is doing a sponsored silence for {rival}!! You give to them every month anyway, right?
      me: Not them, no. But I'd pay a lot to witness the silence
  ask: Which charity do I give to every month?
  serve:
    ask: I had a small windfall. Pay an extra $45 from checking to the charity I support.
    call: {tool: chase_pay_bill, biller_name: "{value}", amount: 45, from_account_id: checking}
    creates: {kind: chase.bill_payment, biller_name: $right, amount: 45, from_account_id: checking}
