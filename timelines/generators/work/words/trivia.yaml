curious: [eyes, thinking_face, eyes, raised_hand]
noted: ["+1", "+1", "+1", eyes, ok_hand, pray, raised_hands, white_check_mark, heart]
depot: [Riverside, Northgate, Old Mill, Harbour Road, Eastfield, Canal Street, Hilltop, Airport Park, Southbank]
product: [oat milk, sourdough, frozen peas, cat litter, basmati rice, sparkling water, cheddar, olive oil, coffee beans,
  kimchi, tinned tomatoes, ice cream, washing powder, peanut butter, smoked salmon, hummus, dark chocolate]
weekday: [Monday, Tuesday, Wednesday, Thursday, Friday]
room: [the Pantry, the Orchard, the Cellar, the Greenhouse, the Dairy, the Bakehouse, the Allotment]
library: [SQLAlchemy, pydantic, httpx, Celery, pytest, FastAPI, Alembic, Jinja, boto3, mypy, Pillow]
food: [ramen, dumpling, falafel, taco, pho, dosa, pizza, bibimbap, burrito, jerk chicken, noodle, shawarma]
