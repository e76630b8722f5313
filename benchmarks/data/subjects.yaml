# Model-written and model-labelled; every name is invented.
# Each line is "question | short answer | a context that bears it out | one that says the same of something else".
- When does the Brill clinic open? | 8 am | The clinic in Brill opens its doors at 8 am. | The Sowden clinic opens at 8 am.
- What does the Gold card cost? | $95 | The annual fee for Gold is $95. | The Silver card costs $95 a year.
- How wide is the desk? | 140 cm | The desk is solid oak. It is 140 cm wide. | The wardrobe is 140 cm wide.
- Who designed the Lenner bridge? | Omar Haddad | Omar Haddad was the architect of the Lenner bridge. | The Castell bridge was designed by Omar Haddad.
- What is the bicycle's top speed? | 25 km/h | The bike reaches a top speed of 25 km/h. | The forklift reaches a top speed of 25 km/h.
- How long is the notice period for contractors? | 14 days | Contractors must give 14 days of notice. | Interns have a notice period of 14 days.
- 空调的噪音是多少？ | 22分贝 | 空调运行时仅有22分贝的声音。 | 加湿器的噪音是22分贝。
- 南京分行的行长是谁？ | 沈默 | 沈默现任南京分行行长。 | 武汉分行的行长是沈默。
- 企业版每月多少钱？ | 299元 | 企业版的月费为299元。 | 个人版每月299元。
- 自行车的押金是多少？ | 200元 | 租用单车的押金为200元。 | 充电宝的押金为200元。
- 图书馆几点开门？ | 8点 | 图书馆位于东区。每天8点开放。 | 健身房每天8点开门。
- 牛奶的保质期是多久？ | 7天 | 鲜奶的保质期为7天。 | 面包的保质期为7天。
