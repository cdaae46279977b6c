names: [larderly, greencrate, pantryline, marketday, goodbasket, doorstepfoods, cornerhamper, freshround]
titles: [Engineer, Engineer, Senior Engineer, Senior Engineer, Staff Engineer, Backend Engineer, Product Engineer]
channels:
  general: Announcements, and questions for the whole of engineering
  random: Everything that is not work
  incidents: One thread for each outage. Facts first, theories after
  releases: What went out, and what is about to
teams:
  - key: PAY
    name: Payments
    repo: ledger
    areas:
      - name: refunds
        noun: refund
        knob: {name: refund window, constant: REFUND_WINDOW_DAYS, unit: days, values: [10, 14, 18, 21, 25, 28, 35, 42, 45, 60], comment: How long after delivery a customer may ask for their money back}
        feature: refunds to store credit
        epic: Reconcile partial refunds with the bank's statement
        symptom: refunds are stuck at pending and none has reached the bank since early morning
        bugs: [Partial refunds lose the tax line, Refund email shows the amount in cents, Weighed items are refunded at the estimated price, Cancelling an order refunds the delivery fee twice]
      - name: invoices
        noun: invoice
        knob: {name: invoice payment term, constant: PAYMENT_TERM_DAYS, unit: days, values: [7, 10, 15, 20, 25, 30, 40, 45, 50, 75], comment: How long a business customer has to settle an invoice}
        feature: monthly consolidated invoices
        epic: Make invoice numbering gapless across depots
        symptom: every invoice PDF is coming out blank
        bugs: [Long company names overflow the invoice header, Credit notes reuse the number of their invoice, Invoice totals are a cent out on mixed tax rates, Billing address is missing from reissued invoices]
      - name: gift cards
        noun: gift card
        knob: {name: gift card hold time, constant: BALANCE_HOLD_MINUTES, unit: minutes, values: [8, 12, 15, 20, 25, 35, 40, 45, 50, 90], comment: How long checkout holds a balance before letting go of it}
        feature: scheduled gift card delivery
        epic: Move gift card balances into the main ledger
        symptom: valid gift cards are being turned down at checkout
        bugs: [Gift card codes are rejected when pasted with spaces, Personal message is dropped from printed gift cards, Two gift cards cannot be combined on one order, Remaining balance shows as negative after a cancellation]
      - name: fraud checks
        noun: fraud check
        knob: {name: manual review threshold, constant: MANUAL_REVIEW_SCORE, values: [55, 58, 62, 65, 68, 72, 75, 78, 82, 88], comment: An order whose risk score reaches this waits for a person}
        feature: trusted-customer fast lane
        epic: Explain each fraud decision to the support desk
        symptom: fraud checks are holding every order, including ones from long-standing customers
        bugs: [Apartment numbers trigger the address mismatch rule, Cleared orders stay in the review queue, Risk notes are visible on the packing slip, Velocity rule counts declined attempts as purchases]
      - name: payouts
        noun: payout
        knob: {name: payout batch size, constant: TRANSFERS_PER_BATCH, values: [120, 150, 175, 225, 250, 320, 350, 400, 450, 550], comment: How many transfers go to the bank in one file}
        feature: same-day driver payouts
        epic: Split tips from wages in the payout statement
        symptom: drivers are reporting that this week's payouts never arrived
        bugs: [Tips given after midnight land in the wrong week, Payout statement omits mileage for split shifts, Changed bank details are ignored until the next cycle, Bounced transfers are shown as completed]
      - name: subscriptions
        noun: subscription
        knob: {name: subscription grace period, constant: GRACE_PERIOD_DAYS, unit: days, values: [3, 4, 5, 6, 8, 9, 11, 12, 14, 17], comment: How long free delivery lasts after a renewal fails}
        feature: pausing a subscription for a holiday
        epic: Prorate subscription upgrades properly
        symptom: subscribers are being charged for delivery as if they had no plan
        bugs: [Annual plans renew a day early in leap years, Cancellation survey cannot be skipped, Trial reminder goes to people who already cancelled, Downgrading forgets the saved payment method]
  - key: SHOP
    name: Storefront
    repo: shopfront
    areas:
      - name: saved searches
        noun: saved search
        knob: {name: saved search allowance, constant: SEARCHES_PER_CUSTOMER, values: [12, 15, 18, 20, 25, 32, 35, 45, 50, 75], comment: How many searches one customer may keep}
        feature: back-in-stock alerts
        epic: Keep saved searches working when a category is renamed
        symptom: saved searches all come back empty
        bugs: [Dietary filters are forgotten when a search is saved, Apostrophes break the name of a saved search, Deleted searches reappear on another device, Saved search ignores the chosen sort order]
      - name: baskets
        noun: basket
        knob: {name: basket expiry, constant: IDLE_BASKET_HOURS, unit: hours, values: [18, 20, 30, 36, 42, 54, 60, 66, 84, 90], comment: How long an untouched basket is kept for a guest}
        feature: shared household baskets
        epic: Merge guest and account baskets without losing items
        symptom: baskets are emptying themselves between pages
        bugs: [Quantity stepper skips a number on slow connections, Basket badge counts unavailable items, Minimum spend banner ignores discounts, Removing the last item leaves a spinner forever]
      - name: recommendations
        noun: recommendation
        knob: {name: recommendation lookback, constant: LOOKBACK_DAYS, unit: days, values: [35, 40, 45, 56, 63, 75, 84, 100, 110, 130], comment: How much purchase history the model is shown}
        feature: recipe-based suggestions
        epic: Respect allergies in every recommendation carousel
        symptom: the recommendations carousel is hanging and taking the home page with it
        bugs: [Vegetarians are recommended sausages, Carousel suggests things already in the basket, Discontinued products appear under Buy Again, Pumpkins are still promoted in February]
      - name: product reviews
        noun: product review
        knob: {name: review length cap, constant: LONGEST_REVIEW_CHARACTERS, values: [350, 400, 450, 550, 600, 650, 750, 850, 900, 950], comment: The most that a customer may write about one product}
        feature: verified purchase badges
        epic: Carry product reviews over when a pack size changes
        symptom: product pages are timing out wherever they have reviews
        bugs: [Star average includes rejected reviews, Profanity filter blocks the word shiitake, Reviewer surnames are shown in full, Helpful votes can be cast repeatedly]
      - name: promo codes
        noun: promo code
        knob: {name: promo attempt cap, constant: ATTEMPTS_PER_SESSION, values: [4, 5, 6, 7, 9, 11, 12, 15, 16, 20], comment: How many wrong codes a visitor may try before the box locks}
        feature: refer-a-friend codes
        epic: Define how promo codes stack with multibuy offers
        symptom: promo codes are accepted but the discount never comes off the total
        bugs: [Lowercase promo codes are reported as expired, First-order discount survives an account merge, Percentage codes apply to the bottle deposit, Expiry is checked in the wrong timezone]
      - name: shopping lists
        noun: shopping list
        knob: {name: shopping list item cap, constant: ITEMS_PER_LIST, values: [80, 90, 110, 125, 140, 150, 175, 190, 210, 240], comment: The longest list that the app will sync}
        feature: importing a list from a photo
        epic: Sync shopping lists that were edited offline
        symptom: shopping lists will not open in the app
        bugs: [Ticked items jump back to the top of the list, Duplicating a list drops the quantities, Emoji in a list name crash the widget, Printing a list cuts off the final column]
  - key: FUL
    name: Fulfilment
    repo: dispatch
    areas:
      - name: delivery slots
        noun: delivery slot
        knob: {name: slot reservation time, constant: RESERVATION_MINUTES, unit: minutes, values: [20, 25, 35, 40, 45, 50, 55, 70, 75, 80], comment: How long a chosen slot is held before checkout}
        feature: greener delivery windows
        epic: Work out slot capacity from the real van roster
        symptom: every delivery slot is showing as full
        bugs: [Slots vanish on the night the clocks change, Rescheduling keeps the surcharge of the earlier slot, Holiday closures still offer morning slots, Slot picker is unusable with a keyboard]
      - name: van routes
        noun: van route
        knob: {name: stops-per-route cap, constant: STOPS_PER_ROUTE, values: [16, 18, 19, 21, 22, 23, 26, 27, 29, 31], comment: The most doors that one van is sent to in a shift}
        feature: live rerouting around road closures
        epic: Plan van routes around charging stops
        symptom: van routes have not been generated and drivers are waiting in the yard
        bugs: [Planner sends vans under the low railway bridge, Driver breaks are scheduled after the last stop, Frozen orders are sequenced at the end of long routes, Gated estates get no extra doorstep time]
      - name: pick lists
        noun: pick list
        knob: {name: tote item cap, constant: ITEMS_PER_TOTE, values: [22, 24, 26, 28, 33, 34, 36, 38, 42, 46], comment: How many items a picker is told to put in one tote}
        feature: voice-guided picking
        epic: Order pick lists by the actual aisle layout
        symptom: handhelds in the depots cannot load any pick lists
        bugs: [Eggs are listed before watermelons, Scanner beeps success on the wrong barcode, Bleach and bakery share a tote, Skipped lines never return to the picker]
      - name: substitutions
        noun: substitution
        knob: {name: substitution reply window, constant: REPLY_WINDOW_MINUTES, unit: minutes, values: [6, 8, 9, 12, 14, 15, 18, 22, 25, 35], comment: How long a customer has to turn down a swap}
        feature: choosing your own backup item
        epic: Learn from the substitutions that customers hand back
        symptom: substitutions are not being offered, so orders are going out short
        bugs: [Decaf is offered in place of espresso, Declined substitutes still appear on the receipt, Dearer replacements are not price matched, Opting out of swaps only lasts one order]
      - name: stock counts
        noun: stock count
        knob: {name: stock sync interval, constant: SYNC_EVERY_SECONDS, unit: seconds, values: [20, 25, 35, 40, 45, 50, 75, 90, 100, 150], comment: How often depot counts are pushed to the shop}
        feature: expiry-aware stock levels
        epic: Account for damaged goods in stock counts
        symptom: stock counts are frozen and we are selling things that we do not have
        bugs: [Multipacks are counted as single units, Negative stock is displayed as plenty, Transfers between depots are counted at both ends, Recount overwrites the name of the original counter]
      - name: bottle returns
        noun: bottle return
        knob: {name: bottles-per-collection cap, constant: BOTTLES_PER_COLLECTION, values: [18, 20, 24, 28, 30, 32, 42, 44, 50, 54], comment: How many empties a driver takes from one doorstep}
        feature: doorstep deposit credit
        epic: Track returned crates from doorstep to supplier
        symptom: drivers cannot record bottle returns, so nobody is getting their deposit back
        bugs: [Deposit is credited to the neighbouring order, Crates and single bottles earn the same credit, Collection request disappears after rescheduling, Driver app demands a signature for empties]
  - key: PLAT
    name: Platform
    repo: backbone
    areas:
      - name: logins
        noun: login
        knob: {name: login link lifetime, constant: LINK_LIFETIME_MINUTES, unit: minutes, values: [7, 10, 12, 15, 18, 25, 35, 40, 45, 55], comment: How long an emailed sign-in link can be used}
        feature: signing in with a passkey
        epic: Let customers see and end their other sessions
        symptom: customers are being signed out and cannot get back in
        bugs: [Plus signs in email addresses break sign-in, Password managers fill the wrong field, Signing out on the web leaves the tablet signed in, Lockout message reveals whether an account exists]
      - name: notifications
        noun: notification
        knob: {name: daily notification cap, constant: PUSHES_PER_DAY, values: [3, 4, 5, 6, 7, 8, 9, 11, 12, 14], comment: The most pushes that one customer gets in a day}
        feature: quiet hours
        epic: Put every notification preference on one screen
        symptom: notifications have stopped, including the ones that say a van is outside
        bugs: [Driver-nearby alert arrives after the delivery, Unsubscribe link demands a password, Texts greet people by their surname, Tapping a push opens the wrong order]
      - name: webhooks
        noun: webhook
        knob: {name: webhook timeout, constant: DELIVERY_TIMEOUT_SECONDS, unit: seconds, values: [4, 6, 7, 9, 11, 13, 15, 20, 25, 35], comment: How long a partner's endpoint has to answer}
        feature: self-service webhook replay
        epic: Deliver webhooks in order for each partner
        symptom: partners have had no webhooks for over an hour
        bugs: [Signature header is missing on redelivery, Disabled endpoints keep receiving test pings, Redirects are followed without the payload, Partner dashboard truncates response bodies]
      - name: data exports
        noun: data export
        knob: {name: export download lifetime, constant: DOWNLOAD_LIFETIME_HOURS, unit: hours, values: [6, 10, 16, 18, 30, 36, 40, 54, 60, 90], comment: How long a finished export can be fetched}
        feature: nightly exports to a partner's bucket
        epic: Stream large data exports instead of buffering them
        symptom: data exports are all failing at the last step
        bugs: [Accented names are garbled in the spreadsheet, Progress bar reaches the end and starts again, Export omits orders placed as a guest, Archive unpacks into a folder called undefined]
      - name: image uploads
        noun: image upload
        knob: {name: thumbnail quality, constant: THUMBNAIL_QUALITY, values: [62, 65, 68, 70, 74, 76, 78, 82, 85, 88], comment: The JPEG quality at which small product photos are saved}
        feature: automatic background removal
        epic: Deduplicate the photos that suppliers upload
        symptom: new product photos are showing as grey squares
        bugs: [Portrait photos are rotated sideways, Transparent backgrounds turn black, Location metadata is kept on doorstep photos, Dragging in several files uploads only the first]
      - name: feature flags
        noun: feature flag
        knob: {name: flag refresh interval, constant: REFRESH_EVERY_SECONDS, unit: seconds, values: [10, 15, 18, 25, 35, 40, 45, 55, 75, 90], comment: How often each service fetches the current flags}
        feature: rolling out by postcode
        epic: Find and expire feature flags that nobody reads
        symptom: feature flags have all fallen back to their defaults
        bugs: [Percentage rollouts reshuffle on every deploy, Archived flags can still be toggled, Flag history shows the wrong editor, Staging overrides leak into preview builds]
