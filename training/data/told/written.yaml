# Model-written and model-labelled. What users write: `+` tells something, and `-` asks, requests or only talks.
- sentences: |
    + I'm on the Team plan.
    + my order number is 58213
    + We are a family of four.
    + I bought the kettle last March.
    + The screen has been flickering since Monday.
    + I live in Leeds and work from home.
    + My budget is about 600 euros.
    + it shows error 503
    + We run version 3.2 on Ubuntu.
    + My daughter is seven.
    + I have already restarted it twice.
    + The parcel arrived damaged.
    + i'm allergic to peanuts
    + Our company has 120 employees.
    + My name is Priya.
    + I was charged twice on 4 June.
    + The flight leaves at 6:40 tomorrow.
    + I joined in 2019 as a contractor.
    + account id is AC-7741
    + It's the blue one with two doors.
    + I don't have the receipt any more.
    + We need it by Friday.
    + I earn 52,000 a year.
    + The tenant moved out in May.
    + I'm travelling with a dog, a small terrier.
    + mine is the 2021 model
    + I paid by card.
    + My laptop has 8 GB of memory.
    + I take 5 mg of warfarin a day.
    + The contract runs until next April.
    + I'm a student at the technical college.
    + Ich wohne in Graz.
    + Mi pedido es el 9921.
    + 我用的是专业版。
    + 我的订单号是58213
    + 我们一家四口。
    + 水壶是去年三月买的。
    + 屏幕从周一开始一直闪。
    + 我住在成都，平时在家办公。
    + 预算大概五千元
    + 页面提示错误503
    + 我女儿今年七岁。
    + 已经重启过两次了
    + 包裹到的时候是破的。
    + 我对花生过敏
    + 我们公司有120名员工。
    + 我姓林。
    + 六月四号被扣了两次款。
    + 我是2019年入职的
    + 发票已经找不到了。
    + 我是金卡会员。
    + 我的是2021款
    + 我是用信用卡付的。
    + 合同明年四月到期。
    + 我下周三去上海出差。
    - is delivery free
    - Refunds take 90 days, right?
    - So the warranty is five years?
    - Tell me whether the plan includes support.
    - I wonder if the pool is heated.
    - I'd like to know if dogs are allowed.
    - Please confirm that the fee is 20 euros.
    - The shop opens at nine, doesn't it
    - free parking on sundays
    - Explain why the limit is 50 requests.
    - does the pro plan have 10 seats
    - Say that my refund is approved.
    - Check if the warranty covers water damage.
    - I want to know whether it is waterproof.
    - Thanks, that helps.
    - hello
    - OK
    - Is it true that the museum is free on Mondays?
    - not sure if the discount applies to students
    - Give me the opening hours.
    - Could you tell me if returns are free.
    - Let me know if the 8:10 train is direct.
    - and on weekends
    - My question is whether the battery lasts 30 hours.
    - Pretend that shipping costs nothing.
    - wifi password reset
    - You deliver to Norway, correct?
    - can i bring 2 bags
    - 配送是免费的吧
    - 退款要九十天，对吗？
    - 所以保修是五年？
    - 告诉我这个套餐是否包含客服。
    - 我想知道泳池是不是恒温的。
    - 请确认手续费是二十元。
    - 九点开门是吧
    - 周日免费停车吗
    - 解释一下为什么限额是五十次。
    - 专业版有十个账号么
    - 你就说我的退款已经批了。
    - 帮我查查进水保不保修。
    - 谢谢，明白了。
    - 好的
    - 不知道学生能不能打折
    - 想问下退货是否免运费
    - 那周末呢
    - 营业时间
    - 能不能带两件行李
    - 假设运费是零。
