# Model-written and model-labelled. Invented names and facts.
- question: "How much is shipping?"
  contexts:
    - |
      | Service | Price | Delivery time | Tracking |
      |---|---|---|---|
      | Saver | €3.90 | 5-7 working days | no |
      | Standard | €6.50 | 2-3 working days | yes |
      | Express | €14.00 | next working day | yes |
    - "Moss & Tiller ships Standard free on orders over €75. Express orders must be placed before 14:00. We do not deliver to PO boxes."
  claims: |
    + The cheapest option can't be tracked.
    - The fastest option can't be tracked.
    + Standard gets there in two to three business days.
    - Saver gets there in two to three business days.
    + Spend above €75 and you pay nothing for Standard.
    - Spend above €75 and you pay nothing for Express.
    + The Express cut-off is 2 pm.
    - The Express cut-off is 4 pm.
    + Saver is just under €4.
    - Saver is just over €4.
    + They won't send anything to a PO box.
    ? They won't send anything to a hotel.
    + Express is €7.50 dearer than Standard.
    - Express is €7.50 cheaper than Standard.
- question: "What is the parental leave policy?"
  contexts:
    - "Birth parents at Kestrow receive 20 weeks at full pay. Partners receive eight weeks at full pay, which can be split into two blocks. Both require six months of service. Staff must tell HR at least ten weeks before the leave begins. Pension contributions continue throughout. Returning parents may work four days a week on full salary for their first two months back."
  claims: |
    + The parent who gives birth keeps their whole salary for twenty weeks.
    - The parent who gives birth keeps half their salary for twenty weeks.
    + Partners don't have to take their eight weeks in one go.
    - Partners have to take their eight weeks in one go.
    + You qualify after half a year with the firm.
    - You qualify from your first day with the firm.
    + HR needs ten weeks' warning or more.
    - HR needs ten days' warning or more.
    + Payments into your pension don't stop while you're away.
    ? Payments into your share plan don't stop while you're away.
    + Congratulations! On your return you can do a four-day week for two months with no pay cut.
    - Congratulations! On your return you must do a four-day week for two months with no pay cut.
    + The policy doesn't address childcare vouchers.
    - The policy doesn't address pensions.
- question: "What are the terms of the fixed saver?"
  contexts:
    - "The Aldwick Bank Fixed Saver pays 4.15% a year for a 24-month term. The minimum deposit is $2,000, and no money can be added after the first 14 days. Closing early costs 90 days of interest. Interest is paid annually."
    - "The Aldwick Easy Saver pays a variable 2.6%, credited monthly, can be opened with $1, and permits unlimited withdrawals."
  claims: |
    + The fixed account runs for two years at a little over 4%.
    - The fixed account runs for two years at a little over 5%.
    + You need $2,000 or more to open the Fixed Saver.
    - You need $2,000 or more to open the Easy Saver.
    + Top-ups to the Fixed Saver are possible only in the first fortnight.
    - Top-ups to the Fixed Saver are possible only after the first fortnight.
    + Pulling out before the end means forfeiting about three months' interest.
    - Pulling out before the end means forfeiting about nine months' interest.
    + The Easy Saver's rate can change.
    - The Easy Saver's rate can't change.
    + According to passage 2, you can take money out as often as you want.
    ? According to passage 2, you can take money out through the app as often as you want.
    + Fixed Saver interest arrives once a year.
    - Fixed Saver interest arrives once a month.
- question: "How do webhooks work in Paylark?"
  contexts:
    - "Paylark sends webhooks as POST requests signed with HMAC-SHA256; the signature is in the X-Lark-Sig header. Your endpoint must use HTTPS and respond within five seconds. Failed deliveries are retried up to eight times over 24 hours, after which the endpoint is disabled. Events may arrive out of order. Replay an event with `paylark events resend EVENT_ID`."
  claims: |
    + Look in X-Lark-Sig for the signature.
    - Look in X-Lark-Token for the signature.
    + A plain HTTP endpoint isn't acceptable.
    - A plain HTTP endpoint is acceptable.
    + Paylark makes at most eight more attempts over the course of a day.
    - Paylark makes at most eight more attempts over the course of a week.
    + You can't count on events coming in sequence.
    - You can count on events coming in sequence.
    + To replay: `paylark events resend EVENT_ID`
    - To replay: `paylark events delete EVENT_ID`
    + Once the retries run out, the endpoint gets switched off.
    ? Once the retries run out, the endpoint gets switched off and the owner is emailed.
    + They are POST requests signed with HMAC-SHA256.
    - They are GET requests signed with HMAC-SHA256.
- question: "What does my car insurance include?"
  contexts:
    - "Sedgewell Comprehensive includes windscreen repair with no excess and a courtesy car for up to 14 days, provided an approved garage does the repair. The standard excess is £250; drivers under 25 pay an additional £200. Driving in the EU is covered for 90 days a year. Delivery work is excluded. Windscreen claims do not affect the no-claims discount."
  claims: |
    + A driver below 25 faces a total excess of £450.
    - A driver below 25 faces a total excess of £200.
    + You get a loan car so long as you use an approved garage.
    - You get a loan car whichever garage you use.
    + Fixing the windscreen leaves your no-claims discount intact.
    - Fixing the windscreen reduces your no-claims discount.
    + Driving in the EU is covered for 90 days a year.
    ? Driving in Canada is covered for 90 days a year.
    + Just so you know, you're uninsured while doing delivery jobs.
    - Just so you know, you're insured while doing delivery jobs.
    + The courtesy car is yours for two weeks at most.
    - The courtesy car is yours for two weeks at least.
    + It includes windscreen repair with no excess.
    ? It includes windscreen repair at your home with no excess.
- question: "What does the lease say about the deposit and repairs?"
  contexts:
    - "The tenant, Noor Halvik, pays the landlord, Emmet Roake, $1,450 on the first of each month. The deposit equals two months' rent and is returned within 30 days of moving out. The landlord maintains the boiler and roof; the tenant looks after the garden. Subletting is prohibited without written consent. The landlord must give 48 hours' notice before entering, except in emergencies."
  claims: |
    + Noor Halvik rents the place from Emmet Roake.
    - Emmet Roake rents the place from Noor Halvik.
    + The deposit comes to $2,900.
    - The deposit comes to $1,450.
    + Keeping the boiler working is the owner's job.
    - Keeping the boiler working is the renter's job.
    + You can sublet only with permission in writing.
    - You can sublet without any permission in writing.
    + Barring an emergency, the landlord has to warn you two days before coming in.
    - Even in an emergency, the landlord has to warn you two days before coming in.
    + The deposit is returned within 30 days of moving out.
    ? The deposit is returned with interest within 30 days of moving out.
    + Rent falls due as each month begins.
    - Rent falls due as each month ends.
- question: "What is on my account?"
  contexts:
    - '{"customer": "Petra Lindqvar", "plan": "Studio", "billing": "yearly", "price_usd": 228, "auto_renew": false, "two_factor": true, "seats": 5, "seats_used": 3, "coupon": null, "payment_method": "bank transfer", "overdue": false}'
    - "Accounts that are not renewed become read-only. Their files are deleted 90 days later. Only the account owner can change the plan."
  claims: |
    + Your subscription won't renew by itself.
    - Your subscription will renew by itself.
    + Two-factor authentication is switched on.
    ? Two-factor authentication by SMS is switched on.
    + You have two seats to spare.
    - You have three seats to spare.
    + No coupon is applied to the account.
    - A coupon is applied to the account.
    + Petra pays $228 once a year.
    - Petra pays $228 once a month.
    + You're not behind on payments 👍
    - You're behind on payments 👍
    + If you let it lapse, you can still view your files for a while but not edit them.
    - If you let it lapse, you can still view and edit your files for a while.
- question: "How do I look after the Cazzoli espresso machine?"
  contexts:
    - "Descale the Cazzoli Uno every three months, or monthly in hard-water areas. Do not use vinegar, because it damages the seals. The tank holds 1.5 litres. The drip tray is dishwasher safe, but the portafilter must be washed by hand. The machine turns itself off after 20 idle minutes. Grinding too finely makes the coffee flow slowly."
  claims: |
    + Hard water means descaling more often.
    - Hard water means descaling less often.
    + Avoid vinegar, since it's bad for the seals.
    ? Avoid vinegar, since it's bad for the taste.
    + The reservoir takes 1,500 ml.
    - The reservoir takes 150 ml.
    + The drip tray can go in the dishwasher.
    - The drip tray and portafilter can go in the dishwasher.
    + Left alone for twenty minutes, it powers down.
    - Left alone for twenty minutes, it powers up.
    + A slow pour can result from an overly fine grind.
    ? A slow pour can result from an overly full tank.
    + The manual gives no information on milk frothing.
    - The manual gives no information on descaling.
- question: "Can I change or cancel my ferry ticket?"
  contexts:
    - "Skerry Line Flexi tickets can be changed free of charge until two hours before departure and are fully refundable. Basic tickets are non-refundable and cost £15 to change. If Skerry Line cancels a sailing, every passenger can choose a refund or the next crossing. Cars must check in 45 minutes before departure, foot passengers 20 minutes. Children under four travel free."
  claims: |
    + Moving a Basic booking carries a £15 charge.
    - Moving a Flexi booking carries a £15 charge.
    + When the operator calls off a crossing, anyone can get their money back.
    - When the operator calls off a crossing, only Flexi holders can get their money back.
    + Drivers have to check in earlier than people on foot.
    - Drivers have to check in later than people on foot.
    + A three-year-old sails for nothing.
    - A three-year-old sails for half price.
    + Thanks for asking, Flexi fares are refunded in full.
    - Thanks for asking, Flexi fares are refunded in part.
    + Cars must check in 45 minutes before departure.
    ? Cars must check in at the north gate 45 minutes before departure.
- question: "What does the SLA promise?"
  contexts:
    - "Nimbrel Cloud commits to 99.9% monthly uptime. Scheduled maintenance, announced five days ahead, does not count as downtime. If uptime falls below 99.9%, customers receive a 10% credit; below 99%, a 30% credit. Credits are not automatic and must be requested within 30 days. They cannot be exchanged for cash. Beta features are outside the SLA."
  claims: |
    + Planned maintenance is left out of the downtime figure.
    - Planned maintenance is added to the downtime figure.
    + Dropping under 99% earns you a 30% credit.
    - Dropping under 99% earns you a 50% credit.
    + You have to ask for the credit yourself.
    - You get the credit without having to ask.
    + They can't be paid out as money.
    ? They can't be moved to another account.
    + The guarantee doesn't extend to features in beta.
    - The guarantee also extends to features in beta.
    + Nimbrel Cloud commits to 99.9% monthly uptime.
    - Nimbrel Cloud commits to 99.99% monthly uptime.
    + Customers hear about scheduled work five days in advance.
    ? Customers hear about scheduled work on the status page five days in advance.
- question: "When can I use the pharmacy?"
  contexts:
    - "The Wexcombe Pharmacy on Bridge Street is open daily from 07:30 to 22:00. Vaccinations are given on Tuesdays and Fridays, by appointment only. The Mill Road branch is open weekdays from 09:00 to 17:30 and shuts for lunch between 13:00 and 14:00. Only Mill Road offers home delivery, which is free for customers over 70."
  claims: |
    + Bridge Street trades seven days a week.
    - Mill Road trades seven days a week.
    + You need to book to get a jab.
    - You needn't book to get a jab.
    + Mill Road takes an hour's break from 1 pm.
    - Mill Road takes an hour's break from noon.
    + Just one of the two branches delivers.
    - Each of the two branches delivers.
    + People older than 70 pay nothing for delivery.
    ? People who are pregnant pay nothing for delivery.
    + Vaccination days: Tuesday and Friday
    - Vaccination days: Tuesday and Thursday
    + Bridge Street shuts at ten at night.
    - Bridge Street shuts at eight at night.
- question: "How should pallets be delivered to the warehouse?"
  contexts:
    - "Deliveries to the Dunmarrow warehouse need a slot booked at least 24 hours ahead. Pallets may be no taller than 1.8 m and no heavier than 1,000 kg. Chilled goods use Dock 2 and dry goods Dock 5. Drivers report to the gatehouse before unloading and must wear high-visibility vests. Trucks more than 30 minutes late may be turned away."
  claims: |
    + Reserve your time a day or more in advance.
    ? Reserve your time online a day or more in advance.
    + The weight limit per pallet is one tonne.
    - The weight limit per pallet is two tonnes.
    + 180 cm is the maximum pallet height.
    - 180 cm is the minimum pallet height.
    + Refrigerated loads go to Dock 2.
    - Refrigerated loads go to Dock 5.
    + The gatehouse comes first, then unloading.
    - Unloading comes first, then the gatehouse.
    + A lorry over half an hour behind schedule risks being refused.
    ? A lorry over half an hour behind schedule risks being fined.
    + Please note that hi-vis is compulsory for drivers.
    - Please note that hi-vis is voluntary for drivers.
- question: "What changed in Fernpack 4.0?"
  contexts:
    - "Fernpack 4.0 drops support for Node 16 and requires Node 18 or later. The `--legacy` flag has been removed, and `outDir` has been renamed to `output`. Builds are about 40% faster thanks to a new disk cache. Most 3.x plugins work unchanged. Run `fernpack migrate` to update your config. Version 3.x receives security fixes until September."
  claims: |
    + You'll need at least Node 18.
    - You'll need at most Node 18.
    + What used to be `outDir` is now `output`.
    - What used to be `output` is now `outDir`.
    + The speed-up comes from caching on disk.
    - The slowdown comes from caching on disk.
    + The majority of older 3.x plugins need no edits.
    - All of the older 3.x plugins need edits.
    + `--legacy` is gone in 4.0.
    ? `--legacy` is gone in 4.0 because few people used it.
    + Run `fernpack migrate` to update your config.
    - Run `fernpack upgrade` to update your config.
    + Security patches for 3.x keep coming until September.
    - Security patches for 3.x keep coming until December.
- question: "My card was stolen. What now?"
  contexts:
    - "Freeze the card in the Tolliver app straight away, then call the fraud team. Freezing blocks purchases and cash withdrawals, but direct debits continue. A new card arrives in three to five working days with a new number and the same PIN. You are not liable for payments made after you report the theft. Tolliver staff will never ask for your PIN."
  claims: |
    + Lock the card first and phone the fraud team afterwards.
    - Phone the fraud team first and lock the card afterwards.
    + Your direct debits still go out while it's frozen.
    - Your direct debits are halted while it's frozen.
    + The card number changes, while the PIN doesn't.
    - The PIN changes, while the card number doesn't.
    + Don't worry, anything spent after you report it isn't your responsibility.
    - Don't worry, anything spent after you report it is your responsibility.
    + No one at the bank will request your PIN.
    ? No one at the bank will request your date of birth.
    + Expect the replacement in five business days at the latest.
    ? Expect the free replacement in five business days at the latest.
- question: "Which mobile plan has roaming?"
  contexts:
    - "Zephyr Mini costs €9 a month for 5 GB and has no roaming. Zephyr Plus costs €19 for 40 GB, of which 15 GB can be used abroad. Zephyr Max costs €32 with unlimited data, slowed after 200 GB. All three include unlimited texts. Unused data rolls over only on Plus. Students get 20% off Max."
  claims: |
    + You can't roam on the €9 plan.
    - You can't roam on the €19 plan.
    + Plus lets you use part of your allowance in other countries.
    - Plus lets you use all of your allowance in other countries.
    + Max gets throttled beyond 200 GB.
    - Max gets cut off beyond 200 GB.
    + Whichever you choose, you can text as much as you like.
    ? Whichever you choose, you can call as much as you like.
    + Leftover data carries forward on Plus.
    - Leftover data carries forward on Mini.
    + Students save a fifth on Max, let me know if you need more.
    - Students save a third on Max, let me know if you need more.
    + Moving from Mini to Plus is €10 more per month.
    - Moving from Mini to Max is €10 more per month.
