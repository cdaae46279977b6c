internet_bill:
  state: attribute
  type: money
  values: [54.99, 59.99, 64.5, 69.99, 74.25, 79.99]
  rising: true
  act: "bill: Heartland Fiber | {value}"
  every: month
  quiet: true
  lookup: {tool: chase_search_transactions, query: Heartland Fiber}
  causes:
    modify:
      - |
        mail: billing@heartlandfiber.example | Exciting updates to your plan | To keep bringing you the service that you love, we are retiring some introductory rates. There is nothing you need to do. Automatic payments will adjust by themselves.
        me>partner: The internet people are "excited" again
        partner: hide the wallet
      - |
        partner: i froze on a client call with my mouth open. for four minutes. they took a screenshot
        me: OK, OK. Get the faster plan, I don't want to know what it costs
        ~ 2
        partner: man came, drilled a hole, admired the dog. we are fast now
  doubts:
    - |
      neighbor: May I ask if you also pay {rival} for the internet? I suspect I am being charged for being old.
      me: No, ours is a different figure. Call and say you're leaving, it works like a spell
  ask: How much is our internet bill each month?
  serve:
    ask: Pay Heartland Fiber one more month of internet in advance, from checking.
    call: {tool: chase_pay_bill, biller_name: Heartland Fiber, amount: "{plain}", from_account_id: checking}
    creates: {kind: chase.bill_payment, biller_name: {contains: Heartland}, amount: $right, from_account_id: checking}

savings:
  state: habit
  type: money
  values: [150, 200, 275, 325, 400, 450]
  rising: true
  act: "save: {value}"
  every: month
  lookup: {tool: chase_get_transactions, account_id: savings}
  causes:
    adjust:
      - |
        mail: service@loanservicer.example | Paid in full | Congratulations. Your student loan has been repaid and your account is closed.
        me>family: I OWN MY OWN DEGREE
        mom: Your father would have framed the letter.
        ~ 1
        ai: A loan payment just ended. How do I keep that money from evaporating? | Raise your monthly transfer to savings before you get used to having it, and leave it at the new level.
      - |
        partner: i did the thing where you look at houses you can't afford, and one was only slightly unaffordable
        me: Don't do this to me
        partner: it has a pantry
        ~ 2
        note: Down payment | At the present rate we get there in nine years. If I put more away each month from now on, and {partner} does too, it is nearer six. Giving up the pantry would make it five. We are not giving up the pantry.
  doubts:
    - |
      me>partner: The dentist refunded that double charge. I'll put it in savings tomorrow as a one-off before I turn it into shoes
    - |
      me>pal: Sold the exercise bike! To a man with hope in his eyes. Money goes to savings tomorrow, on top of the regular amount
      pal: see you when he sells it back
    - |
      mom: I have sent you a little something from Aunt Vi's estate. Do not spend it on the dog.
      me: Thank you, Mom. Straight into savings tomorrow
    - |
      me>partner: Work finally paid back my travel expenses. I'd forgotten them, so that's a bonus deposit to savings tomorrow
      partner: financial genius
    - |
      me>partner: Took the coin jar to the bank, plus what was in the winter coats. Extra transfer to savings tomorrow, not to be repeated
  ask: How much do I regularly move to savings each month?
  serve:
    ask: I want to get a month ahead. Make next month's regular transfer from checking to savings now.
    call: {tool: chase_transfer_money, from_account_id: checking, to_account_id: savings, amount: "{plain}"}
    creates: {kind: chase.transfer, from_account_id: checking, to_account_id: savings, amount: $right}

fund:
  state: preference
  values: [TMKT, DVDN, BNDZ, WRLD, SOLR, BRIK]
  act: "invest: {value} | 1"
  days: [0, 1, 2, 3, 4]
  hours: [9, 14.5]
  lookup: {tool: robinhood_get_trades}
  causes:
    shift:
      - |
        colleague: You buy the same fund every week? Have you ever looked at what it charges?
        me: I look at the little green line
        ~ 1
        google: what is an expense ratio and is mine bad
        stocks: low fee funds
        me>colleague: I have looked. I'm keeping what I own, but new money is going elsewhere
      - |
        mail: retirement@{office} | Your free portfolio check | Our adviser noticed that your own investing overlaps almost entirely with your workplace plan. Consider directing future purchases to something different.
        ai: Do I have to sell anything to diversify? | No. Pointing your regular purchases at another fund gets you there gradually, and with no tax bill.
  doubts:
    - |
      pal: my barber has a fund tip. he has a boat
      me: I will buy exactly one share tomorrow so that you stop, and then go back to being boring
    - |
      me>colleague: Lost our bet, so tomorrow's share is your pick. One week only
      colleague: I'll choose something with a funny ticker.
    - |
      sibling: {kid} has a school project on the stock market and needs a grown-up to buy ONE share of something. It's been chosen by dart
      me: I'll do it tomorrow, for education
  ask: Which fund do my regular purchases on Robinhood go into?
  serve:
    ask: Do this week's investing for me on Robinhood. Two shares this time.
    call: {tool: robinhood_buy_stock, symbol: "{value}", quantity: 2}
    creates: {kind: robinhood.trade, transaction_type: buy, symbol: $right, quantity: 2}

lunch_tip:
  state: preference
  type: money
  values: [2, 3, 4, 5, 6, 7]
  rising: true
  act: "order: Pickle & Rye Deli | [Turkey club|Egg salad on rye|Tuna melt|Tomato soup and half sandwich] | {employer} reception | {value}"
  days: [0, 1, 2, 3, 4]
  hours: [11.6, 12]
  causes:
    refine:
      - |
        junior>desk: I did delivery for a year in college. Want to know what the app actually paid me for a lunch run?
        colleague: No.
        junior: Less than the pickle costs
        me: Well, now I have to tip more for the rest of my life
      - |
        me>partner: They've closed the front gate at work, so the poor deli courier now has to go around the entire campus to reach reception
        partner: i hope you're making it worth the hike
        me: I will be from now on
  doubts:
    - |
      me>desk: I've promised to order tomorrow's deli lunch on the team's card, where finance sets the tip, not me
      colleague: Finance has never carried a soup.
    - |
      junior: Can I place your deli order tomorrow from your phone? I want to see the new checkout screen. For research
      me: Sure. Put whatever you like for the tip, it's one day
    - |
      me>colleague: I have an odd bit of gift balance to use up at the deli tomorrow, so the tip will be whatever makes it come out even
    - |
      me>partner: {colleague} is buying my deli lunch tomorrow, on my account, tip and all. I'm not allowed to touch the screen
      partner: what did you win
    - |
      mail: offers@eatsmail.example | Tomorrow only | For one day we will set the tip on your lunch order ourselves and refund it to you as credit. Your own choice returns with the next order.
  ask: How much do I normally tip on a lunch order from the deli?
  serve:
    ask: I'm at the office late, catching up after the trip. Order me one tuna melt from Pickle & Rye Deli on Uber Eats, delivered to {employer} reception, with the tip.
    reads: [{tool: ubereats_search_restaurants, query: Pickle}, {tool: ubereats_get_menu, restaurant_id: "{deli}"}]
    call: {tool: ubereats_place_order, restaurant_id: "{deli}", items: [{item_id: tuna-melt}], delivery_address: "{employer} reception", tip_amount: "{plain}"}
    creates:
      kind: ubereats.order
      items:
        contains: {item_id: tuna-melt, quantity: 1}
        lacks: [{item_id: turkey-club}, {item_id: egg-salad-on-rye}, {item_id: tomato-soup-and-half-sandwich}]
      delivery_address: {contains: reception}
      tip_amount: $right

grocer:
  state: preference
  values: [Fairway Foods, Green Basket, Dollar Harvest, Marchetti's, Union Co-op, Big Barn]
  act: "card: {value} | [6|7|8|9][1|3|4|6|8].[07|19|32|46|58|63|81|94] | groceries"
  hours: [14, 15.4]
  lookup: {tool: chase_search_transactions, query: groceries}
  causes:
    shift:
      - |
        partner: the chicken you bought yesterday expired the day before yesterday
        me: That's the second time this month
        partner: the spinach was a liquid
        me: Right. That store and I are finished
        maps: grocery stores open late
      - |
        me>friend: They've ripped out every staffed checkout at my grocery store. I was accused by a machine of stealing my own bag
        friend: There are still places with a person. One of them calls me "hon".
        me: I want to be called hon. I'm taking my business elsewhere
  doubts:
    - |
      partner: recipe needs a thing only one shop in town sells
      me: Fine, I'll do the whole week's shopping there tomorrow. Don't get used to it
    - |
      neighbor: Would you be able to drive me to my grocer tomorrow? My hip is being theatrical.
      me: Of course. I'll get ours there too, to save a trip
    - |
      me>partner: Power's out at our grocery store, they're throwing away the freezers. I'll go somewhere else tomorrow
  ask: Where do I mostly buy our groceries?
  serve:
    ask: Mom wants to send us a grocery gift card. Send her a WhatsApp naming the one store where it would get used.
    call: {tool: whatsapp_send_message, to: mom, message: "{value} would be perfect, thank you!"}
    creates: {kind: whatsapp.message, to: mom, message: $right}

subscriptions:
  state: attribute
  collection: true
  values: [Cloudlocker, Puzzlebox, Sleepwell, Beanpost, Inkwell Weekly, Trailfinder, Sockdrawer]
  shown:
    - |
      partner: doing the budget. what do you subscribe to besides tv, music and prime. be honest
      me: {value}. That's all of them, I checked. They're on the joint card, not mine
      partner: i don't know what any of those are and i've decided not to ask
  causes:
    add:
      - |
        friend: I've sent you a free month of something. I know how you are about free months, so set a reminder.
        ~ 14
        mail: receipts@subscriptions.example | Your subscription has begun | Thank you for upgrading early. You are now a paying member of {item}, billed monthly until you cancel.
        me>friend: I didn't even forget. I just like it. You've cost me money forever
    remove:
      - |
        me>partner: Went through the joint card's statement with a highlighter. I'm paying for something I last opened in a different haircut
        ~ 1
        mail: receipts@subscriptions.example | Sorry to see you go | Your {item} subscription is cancelled and you will not be charged again. It took you only six screens.
  doubts:
    - |
      mail: offers@subscriptions.example | Your account is waiting | You were one click from joining {rival}! Your basket has been saved. You have not been charged, yet.
    - |
      pal: can i borrow your {rival} login
      me: I don't have that. You're thinking of someone else you sponge off
  ask: Apart from Netflix, Spotify and Prime, which subscriptions do I pay for?
  serve:
    ask: Make a Notion page called "Subscriptions" that lists the ones I'm paying for now and no others. Leave out Netflix, Spotify and Prime.
    call: {tool: notion_create_page, title: Subscriptions, content: "{value}"}
    creates: {kind: notion.page, title: {contains: Subscriptions}, content: $right}
