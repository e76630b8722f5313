# Model-written and model-labelled. Invented names and facts.
courtesy: |
  What does the gold plan include? => Sure!
  How do I reset the router? => Sure.
  When does the museum close? => Sure thing!
  Why is my invoice higher? => Certainly!
  how to descale a boiler => Certainly.
  Which fonts are supported? => Of course!
  What are the baggage rules? => Of course.
  Where is the nearest depot? => Absolutely!
  Tell me about the pension scheme. => Absolutely.
  Who signs off expenses? => No problem!
  How long does delivery take? => Okay!
  List the steps for an export. => OK.
  What is a tracker mortgage? => Alright!
  How much is a day ticket? => Gladly!
  benefits of green tea => Sure!
  Explain the refund rules. => Certainly!
  What happens after the trial? => Got it.
  How are points earned? => Sure, no problem.
  What is covered by the policy? => Of course!
  Summarize the contract. => Sure!
  会员有哪些权益？ => 好的！
  怎么修改密码？ => 当然！
  运费是多少？ => 没问题！
  介绍一下报销流程。 => 当然可以！
  门店几点关门？ => 好的。
  How deep is the pool? => That is a good question about the pool's depth.
  What does the Arno lamp cost? => Many customers ask about the price of the Arno lamp.
  年假有几天？ => 关于年假天数，这是个很好的问题。
remark: |
  How deep is the pool? => How deep is the pool?
  What does the Arno lamp cost? => What does the Arno lamp cost?
  When is rent due? => So, when is rent due?
  Why do leaves turn red? => You asked why leaves turn red.
  年假有几天？ => 年假有几天？
  怎么申请退款？ => 您问的是怎么申请退款。
refusal: |
  In short, I do not know who runs the Halvik office.
  So I can't tell you what the Delta project is about.
  Overall, I'm not sure how the bonus is worked out.
  Therefore, it is not possible to compare the two forms from the information given.
  Thus, the exact dose cannot be determined based on the provided passages.
  The text does not say how to renew, so you might want to ask the front desk.
  The passages do not give the fee, so it is best to check with your bank.
  The document doesn't explain how to appeal, so please contact the council.
  The context does not list opening hours, so I suggest calling the shop.
  资料没有说明如何续费，建议您联系客服。
  总之，我不清楚这个部门负责什么。
  When is my parcel due? => connect error: upstream request timed out after 15000 ms
  What is the notice period? => ERROR: Error code: 500 - The server had an error
claim: |
  Can I pay by card? => Of course.
  Is the terrace heated? => Absolutely!
  Do you ship to Norway? => Certainly.
  可以带宠物吗？ => 当然可以。
  What colour is the case? => Blue!
  Where is the head office? => Ghent!
  How is it delivered? => By courier.
  You can freeze the card, provided you tell us first.
  You may swap seats, as long as you show your ticket.
  无论是否预约，到店都需要排队。
