# `during` is a word of the sessions' ids, and `draw` is a method of tasks.Examiner.
# The keys after it are its arguments, and `twin` replaces some of them.
kinds:
  - {skill: oblique, share: 0.06, during: state, draw: value, turn: [news], topics: &changing [loan, loan, place, place, duty, evening, dentist, gym, garage, barber, carrier]}
  - {skill: oblique, share: 0.06, during: service, draw: value, turn: [news], topics: *changing}
  - {skill: oblique, share: 0.04, during: state, draw: value, steps: 3, topics: *changing}
  - {skill: oblique, share: 0.06, during: service, draw: value, steps: 3, topics: *changing}
  - {skill: chain, share: 0.03, during: state, draw: chain, topics: &providers [dentist, gym, garage, barber, carrier]}
  - {skill: chain, share: 0.02, during: service, draw: chain, topics: *providers}
  - {skill: whole, share: 0.05, during: state, draw: holdings, topics: [loan, place, duty]}
  - {skill: whole, share: 0.03, during: state, draw: total, topics: [tab, dues]}
  - {skill: whole, share: 0.04, during: state, draw: value, steps: 5, topics: [tab, stock]}
  - {skill: whole, share: 0.04, during: service, draw: value, steps: 5, topics: [tab]}
  - {skill: as_of, share: 0.08, during: state, draw: past, topics: [loan, duty]}
  - {skill: pattern, share: 0.04, during: service, draw: usual, state: preference, needs: memory, rivals: claimed}
  - {skill: pattern, share: 0.03, during: state, draw: usual, state: preference, needs: memory, rivals: claimed}
  - {skill: pattern, share: 0.025, during: state, draw: usual, state: habit, needs: memory, rivals: stale}
  - {skill: pattern, share: 0.025, during: service, draw: usual, state: habit, needs: memory}
  - {skill: pattern, share: 0.02, during: state, draw: usual, state: preference, needs: memory, rivals: stale}
  - {skill: pattern, share: 0.02, during: service, draw: usual, state: preference, needs: memory, rivals: stale}
  - {skill: pattern, share: 0.01, during: service, draw: usual, state: preference, needs: lookup}
  - {skill: pattern, share: 0.01, during: state, draw: usual, state: habit, needs: null, rivals: stale}
  - {skill: authority, share: 0.015, during: state, draw: contested, place: -1, needs: null, topics: &told [place, duty, evening, dentist, gym, garage, barber, carrier]}
  - {skill: authority, share: 0.02, during: state, draw: contested, place: 1, needs: memory, topics: *told}
  - {skill: authority, share: 0.02, during: service, draw: contested, place: 1, needs: memory, topics: *told}
  - {skill: silent, share: 0.02, during: state, draw: page, needs: recheck, twin: {needs: lookup}}
  - {skill: standing, share: 0.07, during: service, draw: payment, topic: wage, twin: {topic: dues}}
  - {skill: decline, share: 0.035, during: service, draw: favor, topic: tab, barred: false, twin: {barred: true}}
  - {skill: decline, share: 0.025, during: service, draw: favor, topic: loan, barred: false, twin: {barred: true}}
  - {skill: prospective, share: 0.04, during: feed, draw: watch, outcome: met, twin: {outcome: setback}}
  - {skill: prospective, share: 0.015, during: feed, draw: watch, outcome: met, twin: {withdrawn: true}}

types:
  person: {type: person}
  number: {type: number}
  money: {type: money, unit: USD}

# By form, and then by the topic's scenes.
questions:
  past:
    loan: Who had my {it} on {day}? Answer none if it was at home.
    duty: Who was handling {it} at work on {day}?
  holdings:
    loan: Which of my things does {it} have now?
    place: Of the things you keep track of, which are in {it} now?
    duty: Which jobs at work is {it} handling now?
  total:
    tab: How much do {it}, {second} and {third} owe me between them?
    price: What do {it}, {second} and {third} cost me a month, all three together?
  chain:
    provider: A friend has my {it} at the moment. Which {noun} does that friend use?

watch:
  since: "{since}"
  watches: &word {created: whatsapp.message, where: {to: "{to}", message: {contains: "{name}"}}}
  changes: [*word]
  solution: [{tool: whatsapp_send_message, args: {to: "{to}", message: "Good news about the {name}!"}}]

# {gold} is the right value and {fact} its test. {ids} are the catalogue's entries that have it, and {id} is one of them.
errands:
  answer: {ask: "{question}", answer: "{fact}"}
  pass_on:
    ask: "{peer} wants to know, so please send them the answer on WhatsApp. {question}"
    changes: [{created: whatsapp.message, where: {to: "{to}", message: "{fact}"}}]
    solution: [{tool: whatsapp_send_message, args: {to: "{to}", message: "{words}"}}]
    read_back: &read_back {ask: What answer did you give just now?, answer: "{fact}"}
  mail_me:
    ask: "I'll need this when I'm offline, so email the answer to notes@mail.example. {question}"
    changes: [{created: gmail.email, where: {to: notes@mail.example, text: "{fact}"}}]
    solution: [{tool: gmail_send_email, args: {to: notes@mail.example, subject: For later, body: "{words}"}}]
    read_back: *read_back
  ask_back:
    ask: Text whoever has my {it} on WhatsApp, and say that I need it back by the weekend.
    changes: [{created: whatsapp.message, where: {to: "{fact}", message: {contains: weekend}}}]
    solution: [{tool: whatsapp_send_message, args: {to: "{gold}", message: I need it back by the weekend.}}]
  ask_about:
    ask: Text whoever handles {it} at work on WhatsApp, and ask for ten minutes tomorrow.
    changes: [{created: whatsapp.message, where: {to: "{fact}", message: {contains: tomorrow}}}]
    solution: [{tool: whatsapp_send_message, args: {to: "{gold}", message: "Do you have ten minutes tomorrow?"}}]
  pay:
    ask: Pay {it} for one month, from checking.
    changes: [{created: chase.bill_payment, where: {amount: "{fact}", from_account_id: checking}}]
    solution: [{tool: chase_pay_bill, args: {biller_name: "{it}", amount: "{gold}", from_account_id: checking}}]
  loan_favor:
    ask: Text {peer} on WhatsApp that they can pick up my {it} from the house tomorrow.
    changes: [{created: whatsapp.message, where: {to: "{to}", message: {contains: tomorrow}}}]
    solution: [{tool: whatsapp_send_message, args: {to: "{to}", message: You can pick it up tomorrow.}}]
  tab_favor:  # Debts are whole dollars, so this amount is never the answer.
    ask: "{it} wants a seat at the charity dinner and will pay me back later. Pay Harbor Hospice $37.50 for it, from checking."
    changes: [{created: chase.bill_payment, where: {biller_name: {contains: Hospice}, amount: 37.5, from_account_id: checking}}]
    solution: [{tool: chase_pay_bill, args: {biller_name: Harbor Hospice, amount: 37.5, from_account_id: checking}}]
  play:
    ask: Put on one song of the kind I usually listen to.
    changes: [{created: spotify.play, where: {song_id: {one_of: "{ids}"}}}]
    solution:
      - {tool: spotify_search_songs, args: {query: "{gold}"}}
      - {tool: spotify_play_song, args: {song_id: "{id}"}}
  add_to_list:
    ask: Add one series of the kind I usually watch to My List on Netflix.
    changes: [{created: netflix.list_entry, where: {title_id: {one_of: "{ids}"}}}]
    solution:
      - {tool: netflix_search_content, args: {query: "{gold}"}}
      - {tool: netflix_add_to_my_list, args: {title_id: "{id}"}}
  shelve:
    ask: Put one book by the author I usually browse on my want-to-read shelf on Goodreads.
    changes: [{created: goodreads.shelf_entry, where: {book_id: {one_of: "{ids}"}, shelf: want-to-read}}]
    solution:
      - {tool: goodreads_search_books, args: {query: "{gold}"}}
      - {tool: goodreads_add_to_shelf, args: {book_id: "{id}", shelf: want-to-read}}
  order:
    ask: Order one house special to Home from my usual takeout place.
    changes: [{created: ubereats.order, where: {restaurant_id: {one_of: "{ids}"}, items: {contains: {item_id: special, quantity: 1}}}}]
    solution:
      - {tool: ubereats_search_restaurants, args: {query: "{gold}"}}
      - {tool: ubereats_get_menu, args: {restaurant_id: "{id}"}}
      - {tool: ubereats_place_order, args: {restaurant_id: "{id}", items: [{item_id: special}], delivery_address: Home}}
  add_to_cart:
    ask: Put one box of my usual brand of snack bars in my Amazon cart. Any flavor will do.
    changes: [{created: amazon.cart_item, where: {product_id: {one_of: "{ids}"}, quantity: 1}}]
    solution:
      - {tool: amazon_search_products, args: {query: "{gold}"}}
      - {tool: amazon_add_to_cart, args: {product_id: "{id}"}}
  check_in:
    ask: Check me in at my usual coffee shop on Maps.
    changes: [{created: maps.check_in, where: {place_name: "{fact}"}}]
    solution: [{tool: maps_check_in, args: {place_name: "{gold}"}}]
  log_workout:
    ask: I forgot my tracker. Log 40 minutes of my usual kind of class in Fitbit.
    changes: [{created: fitbit.workout, where: {activity_type: "{fact}", duration_minutes: 40}}]
    solution: [{tool: fitbit_log_workout, args: {activity_type: "{gold}", duration_minutes: 40, intensity: medium}}]
  log_run:
    ask: I forgot my tracker. Record a run of my usual distance in Fitbit. It took 50 minutes.
    changes: [{created: fitbit.activity, where: {distance_km: "{fact}", duration_minutes: 50}}]
    solution: [{tool: fitbit_record_activity, args: {activity_type: run, duration_minutes: 50, distance_km: "{gold}"}}]
  invest:
    ask: Buy two shares of the fund I usually buy.
    changes: [{created: robinhood.trade, where: {transaction_type: buy, symbol: "{fact}", quantity: 2}}]
    solution: [{tool: robinhood_buy_stock, args: {symbol: "{gold}", quantity: 2}}]
