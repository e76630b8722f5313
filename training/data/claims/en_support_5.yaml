# Model-written and model-labelled. Invented names and facts.
- question: "How does overtime pay work?"
  contexts:
    - "Hourly staff at Brackwater Foods are paid time and a half for hours beyond 38 a week, and double time on public holidays. Salaried managers get time off in lieu rather than overtime pay. Overtime is voluntary and must be agreed in advance by the shift lead. No one may work more than 50 hours in a week. It is paid in the following month's payroll."
  claims: |
    + Hourly workers earn 1.5 times their rate after 38 hours.
    - Hourly workers earn 2.5 times their rate after 38 hours.
    + Managers on a salary are compensated with time off.
    - Managers on a salary are compensated with extra pay.
    + You're free to turn down extra hours.
    - You're not free to turn down extra hours.
    + Fifty hours is the weekly ceiling.
    ? Fifty hours is the weekly ceiling agreed with the union.
    + Extra hours worked in March show up in April's pay.
    - Extra hours worked in March show up in March's pay.
    + To answer your question, hourly pay is doubled on public holidays.
    ? To answer your question, hourly pay is doubled on night shifts.
- question: "Are the Auralis earbuds waterproof?"
  contexts:
    - "Auralis Sport earbuds withstand sweat and rain but must not be submerged. The charging case is not water resistant. The buds play for seven hours, and the case holds another 21. Tap the left bud twice to skip a track, or hold the right bud to toggle noise cancelling."
    - "Auralis Swim can be used underwater to two metres and has no noise cancelling."
  claims: |
    + A run in the rain won't hurt the Sport buds.
    - A dive in the pool won't hurt the Sport buds.
    + The Sport's case has no protection against water.
    - The Sport's case has its own protection against water.
    + With the case, the Sport gives 28 hours of listening in all.
    - With the case, the Sport gives 21 hours of listening in all.
    + A double tap on the left moves to the next song.
    ? A triple tap on the left moves to the previous song.
    + The Swim model lacks noise cancellation.
    - The Sport model lacks noise cancellation.
    + Auralis Swim can be used underwater to two metres.
    - Auralis Swim can be used underwater to ten metres.
- question: "What does a storage unit cost?"
  contexts:
    - |
      | Unit | Size | Per month | Heated | Floor |
      |---|---|---|---|---|
      | Locker | 1 m² | €22 | yes | second |
      | Room | 6 m² | €78 | yes | first |
      | Garage | 15 m² | €140 | no | ground |
    - "Keepsafe Yard is accessible from 06:00 to 23:00 every day. The minimum rental is one month. Customers bring their own padlock. Food and fuel may not be stored."
  claims: |
    + The biggest unit is the only unheated one.
    - The smallest unit is the only unheated one.
    + Six square metres goes for €78 monthly.
    - Six square metres goes for €78 weekly.
    + A Locker and a Room together come to €100 a month.
    - A Locker and a Room together come to €110 a month.
    + You can get in until 11 pm, weekends included.
    - You can get in until 11 pm, weekends excluded.
    + Supplying the lock is up to you.
    - Supplying the lock is up to Keepsafe.
    + Reminder: keeping fuel there is forbidden.
    ? Reminder: keeping plants there is forbidden.
    + Garages are at ground level.
    ? Garages are at ground level and have power sockets.
- question: "How does pagination work in the Orchid API?"
  contexts:
    - "List endpoints return 25 items by default. Set `limit` to any value up to 200; larger values produce a 400 error. Pass the `next_cursor` from a response as `after` to get the next page. On the last page, `next_cursor` is null. Cursors expire after ten minutes. Results are sorted newest first unless you set `order=asc`. Offset pagination is not supported."
  claims: |
    + Leave `limit` out and you get 25 results.
    - Leave `limit` out and you get 200 results.
    + Asking for 500 items makes the request fail.
    - Asking for 150 items makes the request fail.
    + A null `next_cursor` comes back when you've reached the end.
    - A null `next_cursor` comes back when more pages remain.
    + For oldest first, set `order=asc`.
    - For oldest first, set `order=desc`.
    + They stay valid for 600 seconds.
    - They stay valid for 60 seconds.
    + Paging by offset isn't possible.
    ? Paging by offset isn't possible yet, but is planned.
    + The documentation doesn't discuss authentication.
    - The documentation doesn't discuss sort order.
- question: "What do I need for a mortgage with Fenwold?"
  contexts:
    - "Fenwold Building Society lends up to 4.5 times annual income. Buyers need a deposit of at least 10%, or 15% for new-build flats. Employees provide three payslips; self-employed applicants provide two years of accounts. The valuation is free, and the £999 arrangement fee can be added to the loan. Offers are valid for six months. The mortgage must end before the borrower turns 75."
  claims: |
    + On £40,000 a year, the most you could borrow is £180,000.
    - On £40,000 a year, the most you could borrow is £220,000.
    + Newly built flats call for a bigger down payment.
    - Newly built flats call for a smaller down payment.
    + If you work for yourself, bring accounts covering two years.
    - If you work for yourself, bring accounts covering two months.
    + You may roll the roughly £1,000 fee into the mortgage.
    - You must roll the roughly £1,000 fee into the mortgage.
    + Having the property valued costs you nothing.
    ? Having the legal work done costs you nothing.
    + Answer: an offer lasts half a year.
    ? Answer: an offer lasts half a year and can be extended once.
- question: "Can I exchange a sale item?"
  contexts:
    - "At Juniper Row, full-price clothes can be returned for a refund within 28 days. Sale items can be exchanged or returned for store credit, but not refunded. Earrings and swimwear cannot be returned unless faulty. Returns in store are free; postal returns cost £2.95. Tags must still be attached. Items bought from other retailers have to go back to that retailer."
  claims: |
    + Discounted goods get you credit or a swap, not your money back.
    - Discounted goods get you credit, a swap or your money back.
    + A defective swimsuit can be sent back.
    - A defective swimsuit can't be sent back.
    + Mailing a return costs nearly £3.
    - Bringing a return to the shop costs nearly £3.
    + Leave the labels on.
    ? Leave the labels on and keep the box.
    + Of course! You have four weeks to return full-price clothing.
    - Of course! You have eight weeks to return full-price clothing.
    + Juniper Row won't take back something you got from another seller.
    - Juniper Row will take back something you got from another seller.
- question: "When does the bank branch open over the holidays?"
  contexts:
    - "Castellan Bank branches close at 12:30 on 24 December and stay shut on 25 and 26 December and 1 January. The Harbour Street branch is also closed on 27 December for rewiring. Cash machines and online banking operate as normal throughout. Payments sent on a closed day are processed on the next working day. The lost-card line never closes."
  claims: |
    + Branches finish at half past twelve on Christmas Eve.
    - Branches finish at half past twelve on Christmas Day.
    + Electrical work keeps Harbour Street shut on the 27th.
    - Staff training keeps Harbour Street shut on the 27th.
    + ATMs are unaffected by the holiday closures.
    ? Coin counters are unaffected by the holiday closures.
    + A transfer made on a closed day waits until the following business day.
    - A transfer made on a closed day goes through that same day.
    + You can report a missing card at any hour.
    - You can report a missing card only in branch hours.
    + No branch opens on New Year's Day 🎆
    - One branch opens on New Year's Day 🎆
- question: "What happens when I upgrade or downgrade?"
  contexts:
    - "Upgrades to your Mailfinch plan apply immediately, and you pay the prorated difference. Downgrades take effect at the next renewal, with no refund for the current period. Annual billing gives two months free. If you exceed your contact limit, sending is paused, but no contacts are deleted. Registered charities receive 30% off. Prices exclude VAT."
  claims: |
    + Moving up a tier kicks in right away.
    - Moving down a tier kicks in right away.
    + Pay yearly and you get twelve months for the price of ten.
    - Pay yearly and you get twelve months for the price of nine.
    + Having too many contacts puts your emails on hold.
    - Having too many contacts gets the extra ones deleted.
    + VAT isn't included in the listed prices.
    - VAT is already included in the listed prices.
    + Registered charities receive 30% off.
    ? Registered schools receive 30% off.
    + From the passage: dropping to a cheaper plan gets you no money back for this period.
    - From the passage: dropping to a cheaper plan gets you some money back for this period.
- question: "What is this restaurant like for a family dinner?"
  contexts:
    - '{"name": "Osteria Belmonde", "cuisine": "Sicilian", "rating": 4.4, "reviews": 312, "hours": {"Mon": null, "Tue-Thu": "17:00-22:00", "Fri-Sat": "12:00-23:30"}, "takeout": true, "delivery": false, "reservations": true, "outdoor_seating": false, "good_for_kids": true, "wheelchair_access": true, "live_music": null}'
    - "Groups of eight or more pay a deposit of €10 per person."
  claims: |
    + You can pick food up, but they won't bring it to you.
    - You can pick food up, or they will bring it to you.
    + It's a child-friendly Sicilian spot.
    - It's a child-friendly Lebanese spot.
    + More than 300 reviews give it 4.4.
    - More than 400 reviews give it 4.4.
    + On Saturday it opens at noon.
    - On Wednesday it opens at noon.
    + There are no tables outside.
    - There are some tables outside.
    + The restaurant takes bookings and is wheelchair accessible.
    ? The restaurant takes bookings and has live music.
    + A party of ten would put down €100.
    - A party of ten would put down €80.
- question: "What does the travel insurance pay for delays?"
  contexts:
    - "Wayfarer Plus pays $50 for each full six hours of flight delay, up to $300. If baggage is over 12 hours late on the outbound trip, essentials are reimbursed up to $200; there is no such benefit on the way home. Strikes announced before you bought the policy are excluded. You need written confirmation from the airline. Skiing is covered only with the winter add-on."
  claims: |
    + A twelve-hour flight delay is worth $100.
    - A twelve-hour flight delay is worth $300.
    + Late luggage is covered on the way out only.
    - Late luggage is covered on the way back only.
    + You can't claim for a strike that was already announced when you took out cover.
    - You can still claim for a strike that was already announced when you took out cover.
    + The carrier has to confirm things in writing.
    ? The carrier has to confirm things in writing within a week.
    + Without the winter extra, skiing is uninsured.
    ? Without the winter extra, hiking is uninsured.
    + Flight delay limit: $300
    - Flight delay limit: $200
- question: "How do I onboard as a new employee?"
  contexts:
    - "New hires at Pellucid Health collect a badge from security and then a laptop from IT on their first morning. Privacy training must be finished within the first week, before access to patient records is granted. Probation lasts 90 days, during which either side can give one week's notice. Health cover begins on day one. Ravi Oduya assigns buddies, and Clara Weisz runs the orientation."
  claims: |
    + You get your pass before your computer.
    - You get your computer before your pass.
    + Patient files stay off limits until you've done the privacy course.
    - Patient files are open to you before you've done the privacy course.
    + The trial period is about three months.
    - The trial period is about six months.
    + During probation, both you and the company can end things with seven days' notice.
    - During probation, only the company can end things with seven days' notice.
    + Welcome aboard! You have medical cover from the start.
    ? Welcome aboard! Your family has medical cover from the start.
    + Orientation is led by Clara Weisz.
    - Orientation is led by Ravi Oduya.
- question: "How do I use the Grellin pressure cooker safely?"
  contexts:
    - "Fill the Grellin pot no more than two-thirds, or halfway for beans and rice, because they foam. Always add at least 250 ml of liquid. The lid stays locked until the pressure has dropped. Natural release takes 10 to 20 minutes. Do not use the cooker for deep frying. Replace the sealing ring every 18 months, or sooner if it cracks."
  claims: |
    + With rice, stop at the halfway point.
    - With rice, stop at the two-thirds point.
    + The lower limit for beans is down to foaming.
    - The lower limit for beans is down to their weight.
    + A quarter of a litre is the least liquid you should use.
    - A quarter of a litre is the most liquid you should use.
    + You can't open it while it's still pressurised.
    - You can open it while it's still pressurised.
    + A cracked seal should be changed without waiting the 18 months.
    - A cracked seal should be changed only after waiting the 18 months.
    + The manual says not to deep-fry in it.
    ? The manual says not to make jam in it.
- question: "How does the courier handle damaged goods?"
  contexts:
    - "Swiftmere's liability is limited to £100 per parcel unless extra cover was bought, which raises it to £2,500. Only the sender can file a claim. Damage must be reported within seven days of delivery, and loss within 28 days of dispatch. Photos of the packaging are required. Glass and ceramics travel at the sender's risk. Most claims are settled in ten working days."
  claims: |
    + With no added cover, £100 is the most you'll get for a parcel.
    - With no added cover, £2,500 is the most you'll get for a parcel.
    + The recipient can't make the claim.
    - The recipient has to make the claim.
    + You have a week from arrival to flag breakage.
    - You have a week from dispatch to flag breakage.
    + They'll want pictures of how it was packed.
    ? They'll want pictures of how it was packed and a repair quote.
    + The majority of cases wrap up in ten business days.
    ? Every single case wraps up in ten business days.
    + Bear in mind that you ship glass at your own risk.
    - Bear in mind that you ship glass at Swiftmere's risk.
- question: "What does the software licence allow?"
  contexts:
    - "A Draftwell Personal licence covers one user on up to three computers and may not be used commercially. A Business licence permits commercial use and can be reassigned to a colleague once every 30 days. Both are perpetual and include one year of updates. Neither allows resale. Activation needs an internet connection, but afterwards the program runs offline."
  claims: |
    + Paid client work calls for the Business licence.
    - Paid client work is fine under the Personal licence.
    + One person can install Personal on three machines.
    - Three people can install Personal on one machine.
    + The licences never expire.
    - The licences expire after a year.
    + Selling it on is ruled out for both types.
    - Selling it on is ruled out for Personal only.
    + You have to be online just to activate it.
    - You have to be online whenever you use it.
    + Both are perpetual and include one year of updates.
    ? Both are perpetual and include one year of phone support.
- question: "Which support tier answers fastest?"
  contexts:
    - |
      | Tier | First response | Channels | Hours | Named engineer |
      |---|---|---|---|---|
      | Bronze | 48 hours | email | weekdays | no |
      | Silver | 8 hours | email, chat | weekdays | no |
      | Gold | 1 hour | email, chat, phone | 24/7 | yes |
    - "Ottermill includes Bronze with every subscription. Support is offered in English and German. Tickets close after five days without a customer reply."
  claims: |
    + Bronze customers get a first answer in two days.
    - Silver customers get a first answer in two days.
    + Calling is reserved for Gold.
    - Chat is reserved for Gold.
    + Email works on every tier.
    - Email works on just one tier.
    + Silver offers no weekend help.
    - Gold offers no weekend help.
    + You can get help in German, just so you know.
    ? You can get help in French, just so you know.
    + Stay silent for five days and your ticket is shut.
    ? Stay silent for five days and your ticket is shut and can't be reopened.
    + The table doesn't list prices.
    - The table doesn't list response times.
