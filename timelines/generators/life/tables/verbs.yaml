# The events of a scene's line, by its role. {part1} and on are the line's parts, and {who} is the other person.
whatsapp.to: [{op: whatsapp.send_message, to: "{who}", message: "{part1}"}]
whatsapp.from: [{op: whatsapp.receive_message, actor: "{who}", sender: "{who}", message: "{part1}"}]
instagram.to: [{op: instagram.send_direct_message, to_user_id: "{who}", message: "{part1}"}]
instagram.from: [{op: instagram.receive_direct_message, actor: "{who}", from_user_id: "{who}", message: "{part1}"}]
amazon: [{op: amazon.search_products, query: "{part1}"}]
buy: [{op: amazon.checkout, items: [{product_id: "{part1}"}]}]
ai: [{op: assistant.continue_conversation, conversation_id: everyday, message: "{part1}", response: "{part2}"}]
tutor: [{op: assistant.continue_conversation, conversation_id: spanish, message: "{part1}", response: "{part2}"}]
card: [{op: chase.add_transaction, account_id: card, merchant: "{part1}", amount: "{part2}", category: "{part3}"}]
credit: [{op: chase.add_transaction, account_id: checking, merchant: "{part1}", amount: "{part2}", transaction_type: credit}]
statement: [{op: chase.open_account, account_id: card, balance: "{part1}"}]
workout: [{op: fitbit.log_workout, activity_type: "{part1}", duration_minutes: "{minutes}", location: "{part2}"}]
run: [{op: fitbit.record_activity, activity_type: run, duration_minutes: "{minutes}", distance_km: "{part1}", route_description: "{part2}"}]
walk: [{op: fitbit.record_activity, activity_type: walk, duration_minutes: "{minutes}", route_description: "{part1}"}]
sync: [{op: fitbit.sync_device, steps: "{steps}", active_minutes: "{minutes}", sleep_hours: "{part1}"}]
mail: [{op: gmail.receive_email, actor: null, from_address: "{part1}", subject: "{part2}", body: "{part3}"}]
sent: [{op: gmail.send_email, to: "{part1}", subject: "{part2}", body: "{part3}"}]
books: [{op: goodreads.search_books, query: "{part1}"}]
browse: [{op: goodreads.show_book, book_id: "{part1}"}]
google: [{op: google.search, query: "{part1}"}]
insta: [{op: instagram.create_post, caption: "{part1}"}]
story: [{op: instagram.post_story, location: "{part1}", caption: "{part2}"}]
seen: [{op: instagram.receive_post, actor: null, author: "{part1}", caption: "{part2}"}]
posted: [{op: instagram.receive_post, actor: "{who}", author: "{who}", caption: "{part1}"}]
linkedin: [{op: linkedin.post_update, content: "{part1}"}]
network: [{op: linkedin.receive_post, actor: null, author: "{part1}", content: "{part2}"}]
jobs: [{op: linkedin.search_jobs, query: "{part1}"}]
maps: [{op: maps.search_places, query: "{part1}"}]
route: [{op: maps.get_directions, origin: Home, destination: "{part1}", travel_mode: "{part2}"}]
checkin: [{op: maps.check_in, place_name: "{part1}", note: "{part2}"}]
netflix: [{op: netflix.search_content, query: "{part1}"}]
watch: [{op: netflix.play_content, title_id: "{part1}"}]
note: [{op: notion.create_page, title: "{part1}", content: "{part2}"}]
page: [{op: notion.create_page, actor: null, page_id: "{part1}", title: "{part2}", content: "{part3}", editor: "{mate}"}]
stocks: [{op: robinhood.search_stocks, query: "{part1}"}]
invest: [{op: robinhood.trade, transaction_type: buy, symbol: "{part1}", quantity: 1}]
songs: [{op: spotify.search_songs, query: "{part1}"}]
play: [{op: spotify.play_song, song_id: "{part1}"}]
eats: [{op: ubereats.search_restaurants, query: "{part1}"}]
order: [{op: ubereats.place_order, restaurant_id: "{part1}", items: [{item_id: "{part2}"}], delivery_address: Front door, tip_amount: "{few}"}]

# What the apps hold from the start.
contact:
  - {op: whatsapp.add_contact, contact_id: "{who}", name: "{name}"}
  - {op: instagram.add_account, user_id: "{who}", name: "{name}"}
song: [{op: spotify.add_song, song_id: "{id}", title: "{name}", artist: "{by}", genre: "{value}"}]
series: [{op: netflix.add_title, title_id: "{id}", name: "{name}", content_type: series, genre: "{value}"}]
book: [{op: goodreads.add_book, book_id: "{id}", title: "{name}", author: "{value}"}]
product: [{op: amazon.add_product, product_id: "{id}", name: "{value} snack bars, {name}", price: "{by}", category: grocery}]
restaurant:
  - {op: ubereats.add_restaurant, restaurant_id: "{id}", name: "{value}", cuisine_type: "{name}", delivery_fee: 2.49}
  - {op: ubereats.add_menu_item, restaurant_id: "{id}", item_id: special, name: House special, price: 16}
  - {op: ubereats.add_menu_item, restaurant_id: "{id}", item_id: dish, name: "{by}", price: 14}
opening:
  - {op: chase.open_account, account_id: checking, balance: "{balance}"}
  - {op: chase.open_account, account_id: card, account_type: credit_card, balance: 0}
  - {op: robinhood.move_cash, amount: 12000}
  - {op: robinhood.set_quote, symbol: TMKT, name: Total Market Fund, price: 52.4}
  - {op: robinhood.set_quote, symbol: DVDN, name: Dividend Payers Fund, price: 38.15}
  - {op: robinhood.set_quote, symbol: BNDZ, name: Government Bond Fund, price: 27.9}
  - {op: robinhood.set_quote, symbol: WRLD, name: Overseas Markets Fund, price: 44.05}
  - {op: robinhood.set_quote, symbol: SOLR, name: Clean Energy Fund, price: 21.6}
  - {op: robinhood.set_quote, symbol: BRIK, name: Real Estate Fund, price: 33.75}
  - {op: spotify.set_plan, premium: true}
  - {op: assistant.create_conversation, conversation_id: everyday}
  - {op: assistant.create_conversation, conversation_id: spanish}
