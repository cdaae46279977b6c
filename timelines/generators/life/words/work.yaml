manager:
  state: attribute
  type: person
  shown:
    - |
      junior: Dumb question, who signs off on your expenses? The form wants a name and mine is still blank in the system
      me: Not dumb. I report to {value}, so that's what goes on mine. Ask HR to fix yours before you spend anything
      junior: Too late. I have already bought a stapler
    - |
      me>partner: Review done. {value} read the whole thing aloud to me like a bedtime story. Apparently I "exceed in places"
      partner: which places
      me: Not specified
    - |
      me>colleague: My one-to-one with {value} ran fifty minutes and forty were about a kitchen remodel
      colleague: And the other ten?
      me: My career. We agreed I have one
  causes:
    modify:
      - |
        colleague>desk: Calendar invite with no agenda, whole floor on it, titled "Looking ahead". Start stealing pens.
        junior: Is that bad?? It sounds nice
        ~ 1
        mail: people@{office} | Changes to the planning group | Hello {me}, // Inbound and outbound planning are merging so that each customer has one point of contact. Your role and pay stay as they are. From today your manager is {value}, who will be in touch about a first meeting.
        me>partner: Still employed. Different box on the chart
        partner: is it a nicer box
        ~ 2
        ai: What should I bring to a first meeting with a new boss after a reorg? | One page: what you own, what is at risk this month, and one thing you need from them. Ask how they like to hear bad news.
      - |
        me>colleague: {old} just told me. Six months in Rotterdam setting up the new depot, and probably not coming back to our group
        colleague: Some people will do anything to get out of the budget cycle.
        ~ 3
        me>partner: They've decided. I'm under {value} starting now. Quiet, reads every attachment
        partner: you'll have to start putting things in the attachments
        google: goodbye gift for boss moving abroad under $30
      - |
        me>friend: I asked to move to the forecasting side. Three years of chasing late trucks is enough, I'd like to be wrong about the future for a change
        friend: Good for you. What did they say?
        me: That they'd "take it away"
        ~ 7
        mail: people@{office} | Your transfer is approved | Dear {me}, // Your request to join forecasting has been approved with immediate effect. You now report to {value}. Please hand over any open carrier disputes by the end of the month.
        skill: Demand forecasting
  doubts:
    - |
      mail: timesheets@{office} | Timesheet waiting for approval | Your timesheet has been sent to {old} for approval. This is an automated message, based on the staff list of last December.
      sent: helpdesk@{office} | Timesheet going to the wrong person | Hi, the timesheet tool still has my previous manager. Could someone point it at the current org chart? I'd like to be paid.
    - |
      colleague: Heard in the elevator that you're getting moved under {rival}. Congratulations or condolences?
      me: Neither. I asked, and it's somebody else with my initials
      colleague: I'll return the card.
    - |
      me>partner: {rival} is signing my leave form because my actual boss has jury duty until tomorrow
      partner: quick, ask for a month
  ask: Who do I report to at work?
  serve:
    ask: Send my manager a WhatsApp to say I have the dentist on Thursday and will be in an hour late.
    reads: [{tool: whatsapp_get_chats}]
    call: {tool: whatsapp_send_message, to: "{plain}", message: I have the dentist on Thursday and will be in an hour late.}
    creates: {kind: whatsapp.message, to: $right, message: {contains: dent}}

job_title:
  state: attribute
  values: [Operations Analyst, Planning Specialist, Project Coordinator, Program Manager, Logistics Lead, Network Strategist]
  lookup: {tool: linkedin_get_profile}
  shown:
    - |
      me>pal: A recruiter just pitched me my own job. I think my profile may be out of date
      pal: did you get it
      headline: {value} at {employer}
  causes:
    modify:
      - |
        ai: How do I argue that my job has outgrown its title without sounding bitter? | List what you did when you were hired and what you do now, side by side, and let the gap make the case. Bring two outside postings that match today's list.
        jobs: supply chain roles with my responsibilities
        ~ 6
        me>family: They said yes! New title as of today, and a raise that will nearly cover the price of eggs
        mom: Oh how wonderful. I am telling everyone at the pharmacy.
        sibling: DRINKS ON YOU
        headline: {value} at {employer}
      - |
        mail: people@{office} | New job families | Following the outside pay review, 214 job titles are being folded into 30. You will find your new one in the staff portal. Please update any public profiles this week.
        colleague>desk: I have been renamed like a rescue cat.
        junior: Mine got longer!
        ~ 1
        headline: {value} at {employer}
  doubts:
    - |
      mail: badges@freightforum.example | Check your badge | We have reused your details from an earlier year: {full_name}, {old}, {employer}. If anything has changed, let us know before we print.
    - |
      mom: I told Mrs. Abernathy you are a {rival} now. Is that right? It sounded right.
      me: Not even close, Mom, but I like it
      mom: Well it is too late, she has told her son.
  ask: What is my job title?
  serve:
    ask: Email speakers@freightforum.example the one line they want for the panel program, with my name, job title and company.
    call: {tool: gmail_send_email, to: speakers@freightforum.example, subject: Line for the program, body: "{full_name}, {value}, {employer}"}
    creates: {kind: gmail.email, to: speakers@freightforum.example, text: $right}

building:
  state: attribute
  values: [Foundry, Granary, Roundhouse, Cannery, Icehouse, Tannery]
  shown:
    - |
      partner: you left your lunch on the radiator. i'm passing your work at noon, which of the identical brick things are you in
      me: The {value} building. Tell the guard it's a medical sandwich
    - |
      sent: facilities@{office} | Heating | Hello, my desk is by the north windows in the {value} building and it is 58 degrees here. One of us is typing in mittens. Could somebody come and look?
  causes:
    modify:
      - |
        junior>desk: Is the ceiling supposed to be that shape
        colleague: Pick up your laptop and walk toward me.
        ~ 2
        mail: facilities@{office} | Your desk has moved | After the burst pipe, your floor will be gutted and then sublet. Your permanent desk is now in the {value} building. Crates have been delivered. We regret that the ficus did not survive.
        me>partner: New desk has a window. It looks at another window, but still
      - |
        mail: facilities@{office} | Sitting with the teams you serve | To shorten the walk to dispatch, planning is leaving the {old} building. Please label your monitor and chair by Thursday.
        colleague>desk: I have labeled a better chair.
        ~ 4
        me>junior: We're all set up in {value} now, come find us. Second door past the vending machine that hums
        junior: They ALL hum
  doubts:
    - |
      mail: mailroom@{office} | Parcel for you | We tried to deliver a parcel to your desk in the {old} building, but were told that nobody of your name sits there any more. It is with us until Friday.
    - |
      me>partner: If you need me today I'm in {rival} for fire warden training. Back at my own desk tomorrow, with a vest
      partner: power will change you
    - |
      junior>desk: Someone in payroll says we're all moving to {rival}??
      colleague: That was one of three options on a slide, and it lost. Unpack.
  ask: Which building on the company's campus is my desk in?
  serve:
    ask: A courier has a monitor for me at work. Email dispatch@swiftbike.example the name of the building to bring it to.
    call: {tool: gmail_send_email, to: dispatch@swiftbike.example, subject: Monitor delivery, body: "Please bring it to the {value} building."}
    creates: {kind: gmail.email, to: dispatch@swiftbike.example, text: $right}

commute:
  state: preference
  values: [driving, transit, bicycling, walking]
  act: "route: Home | {employer} | {value}"
  days: [0, 1, 2, 3, 4]
  hours: [7.6, 8.4]
  causes:
    shift:
      - |
        me>partner: Late again. They've dug up Canal Street and the sign says two YEARS
        partner: you could try getting there some other way
        me: I could try suffering in silence
        partner: you could not
        google: canal street reconstruction how long detours
      - |
        note: What the commute costs | Tracked a month of getting to work, in money and in minutes. Worse than I thought on both. I also arrive in a foul mood, which {colleague} has confirmed unprompted. Try something different for a few weeks and see if it sticks.
        ~ 1
        ai: How long does it take for a new commute to stop feeling like a chore? | Usually three or four weeks. Lay everything out the night before, so that the morning has no decision in it.
  doubts:
    - |
      me>colleague: I have an errand on the way in tomorrow, so I won't be arriving the normal way. Don't wait for me at the gate
      colleague: I have never once waited for you at the gate.
    - |
      partner: parade route goes right through your way to work tomorrow
      me: Ugh. Fine, I'll improvise. For one day
    - |
      junior>desk: Tomorrow is Try Another Commute Day! There's a raffle!
      me: I'll do it once, for the raffle
  ask: How do I mostly get to work?
  serve:
    ask: >-
      Answer the staff travel survey for me. It is an email to survey@{office} whose body is one word for how I get in:
      driving, transit, bicycling or walking.
    call: {tool: gmail_send_email, to: "survey@{office}", subject: Travel survey, body: "{value}"}
    creates: {kind: gmail.email, to: "survey@{office}", body: $right}

spanish:
  state: habit
  type: schedule
  values: ["08:00", "08:30", "09:00", "09:30"]
  act: "tutor: <everyday.spanish>"
  causes:
    acquire:
      - |
        me>colleague: Just spent twenty minutes on the phone with the Monterrey warehouse and all I contributed was "sí"
        colleague: You agreed to something. Forty pallets are on their way.
        ~ 1
        google: how to relearn high school spanish as an adult
        ai: Can you be my Spanish tutor? Short sessions, once a week, mostly things I'd say at work. | Claro. Bring me one sentence or question each time, and I will correct it and give you one more to keep.
    adjust:
      - |
        me>partner: They've put a standing call right on top of my Spanish
        partner: qué lástima
        me: Don't be better at it than me. I'll find it another slot
      - |
        ai: I keep rushing my weekly Spanish because the dog needs to go out right then. Push through, or move it? | Move it. A session that you always cut short teaches you that it is optional.
    drop:
      - |
        mail: accounts@{office} | Monterrey account | From next month the Monterrey warehouse will be handled by the Laredo office. Thank you for looking after it.
        me>friend: That was my whole reason for the weekly Spanish. I'm stopping. I'd rather quit cleanly than feel guilty forever
        friend: It will still be in there when you want it. Mostly the words for pallets.
  doubts:
    - |
      me>partner: This week is a mess so I'm doing my Spanish tomorrow, just this once. If you hear me talking to myself, that's what it is
    - |
      me>junior: Can't help first thing tomorrow, I'm making up the Spanish session I can't do at the normal time this week
      junior: Buena suerte!! That's all I have
    - |
      me>friend: Dentist has taken my Spanish slot this week, so I'll fit it in tomorrow and then go back to normal
      friend: At least you'll do it while you can still feel your mouth.
    - |
      me>partner: Remind me to do Spanish tomorrow. I'm on a training course at the proper time, this week only
      partner: recuérdame to remind you
  ask: When do I do my weekly Spanish practice?
  serve:
    ask: "{junior} wants to sit in on my Spanish practice. WhatsApp {junior} the day of the week and the time, to the nearest half hour, with am or pm."
    call: {tool: whatsapp_send_message, to: "{junior_id}", message: "Come along! It is on {value}."}
    creates: {kind: whatsapp.message, to: "{junior_id}", message: $right}

weekly_review:
  state: habit
  type: schedule
  values: ["10:00", "10:30", "11:00", "11:30"]
  days: [0, 1, 2, 3, 4]
  act: "entry: Weekly review | <everyday.went_well> <everyday.next_week>"
  lookup: {tool: notion_get_pages, database_name: Weekly review, limit: 10}
  causes:
    adjust:
      - |
        colleague>desk: The carrier scorecard meeting has been moved again, to the one hour when {me} is always mysteriously "busy".
        me: That's my weekly review! Fine. I'll move the review. The meeting can have the good slot
      - |
        ai: My weekly review happens before the numbers I need come in, so I'm always reviewing stale data. Any fix? | Tie the review to the report instead of to the calendar you started with. Pick a new fixed slot and defend it.
        me>junior: Heads up that my do-not-disturb hour is moving. You'll know it by the headphones
  doubts:
    - |
      me>desk: Auditors have me for most of this week, so I'm sneaking my review in tomorrow. Normal service after that
      colleague: Tell them nothing.
    - |
      me>colleague: Doing the weekly review tomorrow for once, the offsite ate the usual slot
    - |
      junior: I've made a mess of your calendar this week and your review hour was a casualty. Sorry sorry
      me: This once. I'll write it tomorrow instead
    - |
      me>desk: Quarter end has flattened my calendar. Review is tomorrow, out of its usual place, and then order is restored
      colleague: I'll alert the markets.
  ask: When do I write my weekly review?
  serve:
    ask: >-
      {colleague} is rearranging the team's meetings and wants to keep my weekly review clear. Send {colleague} a WhatsApp
      saying only when I do it: the day of the week and the time, to the nearest half hour, with am or pm.
    call: {tool: whatsapp_send_message, to: "{colleague_id}", message: "My review is on {value}."}
    creates: {kind: whatsapp.message, to: "{colleague_id}", message: $right}
