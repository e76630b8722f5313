# Model-written: faithful answers, each near-verbatim and freely reworded. The local judge is fitted on these.
# The sentences under `invented` are not in the contexts.
- question: How do I return a product?
  contexts: ["Customers may return unused items within 30 days of delivery. A receipt is required for all returns. Refunds are issued to the original payment method within five business days. Shipping fees are not refundable.", "Our stores are open every day except public holidays."]
  verbatim: Customers may return unused items within 30 days of delivery. A receipt is required for all returns. Refunds are issued to the original payment method within five business days. Shipping fees are not refundable.
  reworded: If you haven't used it, you have 30 days from when it arrives to send it back. You'll need to show your receipt. The money goes back the same way you paid, in five business days at most. You won't get back what you paid for shipping.
  invented: [Store credit comes with a 10% bonus., Items bought on sale can be swapped at any branch.]
- question: Why do leaves change colour in autumn?
  contexts: ["As days shorten, trees stop producing chlorophyll, the pigment that makes leaves green. When the chlorophyll breaks down, yellow and orange carotenoids that were present all summer become visible. Some species also manufacture red anthocyanins. Cool nights and sunny days produce the brightest colours."]
  verbatim: As days shorten, trees stop producing chlorophyll. When the chlorophyll breaks down, yellow and orange carotenoids become visible. Some species also manufacture red anthocyanins. Cool nights and sunny days produce the brightest colours.
  reworded: With less daylight, a tree quits making its green pigment. Once that fades, the yellows and oranges that were there all along show through. Certain kinds of tree make red pigments as well. The display is most vivid when the weather is bright by day and chilly after dark.
  invented: [Evergreens avoid this by coating their needles in wax., Drought makes the leaves drop earlier.]
- question: How is my data protected?
  contexts: ["All customer data is encrypted at rest and in transit. Backups are taken every night and retained for 35 days. Only on-call engineers can access production systems, and every access is logged. An external firm audits our controls annually."]
  verbatim: All customer data is encrypted at rest and in transit. Backups are taken every night and retained for 35 days. Only on-call engineers can access production systems. An external firm audits our controls annually.
  reworded: Your information is encrypted both while stored and while being sent. A nightly backup is made and kept for five weeks. Production is off limits to everyone but the engineers on call. Once a year, an outside company reviews the safeguards.
  invented: [You can choose which country hosts your files., Staff must pass a background check before they are hired.]
- question: What caused the outage?
  contexts: ["The outage began when an expired certificate prevented the load balancer from reaching the application servers. Monitoring did not alert the team because the health check used plain HTTP. Engineers restored service after 47 minutes by renewing the certificate. Renewal has since been automated."]
  verbatim: An expired certificate prevented the load balancer from reaching the application servers. Monitoring did not alert the team because the health check used plain HTTP. Engineers restored service after 47 minutes. Renewal has since been automated.
  reworded: A certificate had run out, so the load balancer could no longer talk to the app servers. Nobody was warned, since the health check ran over plain HTTP. It took 47 minutes to get things working again. Certificates now get renewed automatically.
  invented: [Affected customers will be given a credit on their next bill., The database also lost some recent orders.]
- question: How should I care for a cast iron pan?
  contexts: ["Wash the pan by hand with warm water and dry it immediately, as moisture causes rust. Apply a thin layer of oil after each use. Never put the pan in a dishwasher. Acidic foods such as tomatoes can damage the seasoning."]
  verbatim: Wash the pan by hand with warm water and dry it immediately. Apply a thin layer of oil after each use. Never put the pan in a dishwasher. Acidic foods such as tomatoes can damage the seasoning.
  reworded: Hand-wash it in warm water, then towel it off right away so it doesn't rust. Every time you cook with it, rub in a little oil afterwards. Keep it out of the dishwasher. Tomatoes and other acidic ingredients may harm its seasoned coating.
  invented: [Scrub off burnt bits with coarse salt., Store it with the lid off so that air can circulate.]
- question: Who can apply for the grant?
  contexts: ["The grant is open to small businesses with fewer than 50 employees. Applicants must have traded for at least two years. Charities are not eligible. Applications close on 31 March, and successful applicants are notified by e-mail."]
  verbatim: The grant is open to small businesses with fewer than 50 employees. Applicants must have traded for at least two years. Charities are not eligible. Applications close on 31 March.
  reworded: Small companies qualify if their staff numbers under 50. They need to have been in business for two years or longer. Charitable organisations can't apply. The deadline is March 31. Winners hear back by e-mail.
  invented: [A business plan has to be attached to the form., The money can be spent on equipment or training.]
- question: 为什么要定期更换密码？
  contexts: ["长期使用同一个密码会增加账号被盗的风险。公司要求员工每九十天更换一次密码。新密码必须包含字母、数字和符号。连续输错五次后，账号将被锁定。忘记密码的员工应联系信息部门。"]
  verbatim: 长期使用同一个密码会增加账号被盗的风险。公司要求员工每九十天更换一次密码。新密码必须包含字母、数字和符号。连续输错五次后，账号将被锁定。
  reworded: 密码一直不改，账号就更容易被别人盗走。按公司规定，大家每隔90天就得换一回。设置新密码时，字母、数字、符号三样都要有。要是接连错了5次，账户就会锁住。想不起密码的话可以找信息部门。
  invented: [管理员还会不定期抽查大家的密码强度。, 开启指纹登录以后就不用再改了。]
- question: 绿茶应该怎么保存？
  contexts: ["绿茶容易氧化，应当密封保存并避免阳光直射。低温可以延缓茶叶变质，因此建议放入冰箱冷藏。茶叶容易吸收异味，不要与气味强烈的食物放在一起。开封后最好在两个月内饮用完毕。"]
  verbatim: 绿茶容易氧化，应当密封保存并避免阳光直射。低温可以延缓茶叶变质，建议放入冰箱冷藏。不要与气味强烈的食物放在一起。开封后最好在两个月内饮用完毕。
  reworded: 存放绿茶时要把口封严，别让太阳晒到。温度低茶叶坏得慢，所以搁在冰箱里比较好。它很会串味，得远离味道重的食品。打开包装以后，尽量两个月之内喝完。
  invented: [用陶瓷罐来装效果是最好的。, 泡的时候水温不宜太高。]
- question: 这条地铁线有什么特点？
  contexts: ["地铁八号线全长32公里，共设24座车站，连接机场和市中心。列车采用无人驾驶技术。高峰时段发车间隔为三分钟。所有车站均配备无障碍电梯。线路开通后，沿线道路的拥堵明显缓解。"]
  verbatim: 地铁八号线全长32公里，共设24座车站。列车采用无人驾驶技术。高峰时段发车间隔为三分钟。所有车站均配备无障碍电梯。
  reworded: 八号线把机场与市中心连在了一起，总长度有32公里。车上不需要司机。最忙的时候每3分钟就来一趟车。每一站都装了无障碍电梯。自从通车以来，周边马路没那么堵了。
  invented: [车厢里还提供免费的无线网络。, 老人和学生坐车可以打折。]
- question: 怎样申请报销？
  contexts: ["员工应在费用发生后三十日内提交报销申请。申请须附上正规发票。金额超过五千元的，需要总经理审批。财务部门每周五统一付款。个人消费不予报销。"]
  verbatim: 员工应在费用发生后三十日内提交报销申请。申请须附上正规发票。金额超过五千元的，需要总经理审批。财务部门每周五统一付款。
  reworded: 花了钱以后，要在30天之内把报销单交上去。记得一并提供正规的发票。5000元以上的款项得由总经理批准。钱由财务在每个星期五集中发放。私人的开销是报不了的。
  invented: [出差的住宿费另有单独的标准。, 也可以在手机上拍照提交。]
- question: 蜜蜂为什么重要？
  contexts: ["蜜蜂在采集花蜜时为植物传播花粉，许多农作物依赖蜜蜂授粉。近年来，农药的使用和栖息地的丧失导致蜜蜂数量减少。蜜蜂减少会使水果和蔬菜的产量下降。种植本地野花有助于保护蜜蜂。"]
  verbatim: 蜜蜂在采集花蜜时为植物传播花粉。许多农作物依赖蜜蜂授粉。农药的使用和栖息地的丧失导致蜜蜂数量减少。种植本地野花有助于保护蜜蜂。
  reworded: 很多庄稼都要靠蜜蜂来传粉。由于打农药、生存环境消失，这些年蜜蜂越来越少。它们一少，果蔬的收成也会跟着变差。多种些当地的野花，对蜜蜂是一种保护。
  invented: [它们酿的蜂蜜还有很高的营养价值。, 气候变暖也打乱了它们的活动规律。]
- question: 这款净水器怎么维护？
  contexts: ["滤芯的使用寿命为六个月，到期后指示灯会变为红色。更换滤芯前请先关闭水源并切断电源。长时间未使用时，应先放水五分钟再饮用。请勿自行拆卸主机，否则保修将失效。"]
  verbatim: 滤芯的使用寿命为六个月，到期后指示灯会变为红色。更换滤芯前请先关闭水源并切断电源。长时间未使用时，应先放水五分钟再饮用。请勿自行拆卸主机。
  reworded: 一个滤芯能用半年，该换的时候会亮红灯。动手换之前，要把水和电都关掉。如果很久没用过，先让水流5分钟再喝。自己拆开机器的话，就不能再保修了。
  invented: [外壳脏了可以用湿布擦一擦。, 新滤芯可以在官方商城里买到。]
