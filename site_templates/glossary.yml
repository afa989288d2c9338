# Chinese renderings of the field's English terms, separated by spaces. Model-written, from the commonest keywords and
# title words of the training papers; no person has reviewed it. content/glossary.yml has the same form and wins.
version: 1
terms:
  # Language models
  large language model: 大语言模型 大型语言模型 大规模语言模型 大模型 语言大模型
  language model: 语言模型
  language modeling: 语言建模
  small language model: 小语言模型 小型语言模型
  small model: 小模型
  foundation model: 基础模型 基座模型 底座模型 基石模型
  reasoning model: 推理模型 推理大模型
  chatbot: 聊天机器人 对话机器人
  artificial intelligence: 人工智能
  general intelligence: 通用人工智能 通用智能
  machine learning: 机器学习
  deep learning: 深度学习
  neural network: 神经网络 神经网路
  deep neural network: 深度神经网络 深度网络 深层网络
  pretraining: 预训练
  pretrained model: 预训练模型
  continual pretraining: 继续预训练 持续预训练 增量预训练
  post-training: 后训练 训练后
  fine-tuning: 微调 精调
  supervised fine-tuning: 监督微调 有监督微调
  instruction tuning: 指令微调 指令调优
  instruction following: 指令遵循 指令跟随 遵循指令 指令遵从 听从指令
  instruction: 指令
  parameter-efficient fine-tuning: 参数高效微调 高效微调 轻量微调 轻量化微调
  low-rank adaptation: 低秩适配 低秩适应 低秩自适应 低秩微调
  adapter: 适配器
  prompt: 提示 提示词 提示语
  prompt engineering: 提示工程 提示词工程
  prompt tuning: 提示微调 提示调优
  system prompt: 系统提示 系统提示词
  in-context learning: 上下文学习 情境学习 语境学习 上下文内学习 情景学习
  in-context: 上下文内
  context: 上下文 语境 情境
  long context: 长上下文 长文本 超长文本 超长上下文 长文档 长语境
  context window: 上下文窗口
  length generalization: 长度泛化
  length extrapolation: 长度外推
  scaling law: 缩放定律 缩放法则 扩展定律 规模定律 尺度定律 标度律 规模法则 扩展律 缩放律 尺度律
  scaling: 缩放 扩展 规模化
  emergence: 涌现
  emergent ability: 涌现能力
  retrieval-augmented generation: 检索增强生成 检索增强 检索增广生成
  external knowledge: 外部知识
  knowledge base: 知识库
  hallucination: 幻觉 胡说八道 胡编乱造 胡编 瞎编 编造 捏造 胡说 乱编 虚构 瞎说 一本正经地胡说八道 无中生有 信口开河
  factuality: 事实性 事实正确性
  factual: 事实
  factual error: 事实错误
  truthfulness: 真实性
  faithfulness: 忠实性 忠实度
  honesty: 诚实 诚实性
  knowledge editing: 知识编辑
  knowledge conflict: 知识冲突
  knowledge injection: 知识注入
  diffusion language model: 扩散语言模型 扩散大模型 扩散大语言模型
  masked language model: 掩码语言模型
  token: 词元 令牌
  tokenization: 分词 词元化 标记化
  tokenizer: 分词器 词元器
  vocabulary: 词表 词汇 词汇表
  next-token prediction: 下一词预测 下一个词预测 下一词元预测
  multi-token prediction: 多词元预测
  decoding: 解码
  beam search: 束搜索 集束搜索
  speculative decoding: 推测解码 投机解码 投机采样 推测采样 推测性解码 投机性解码 推测式解码 投机推理 猜测解码
  draft model: 草稿模型
  draft: 草稿 起草
  autoregressive: 自回归
  non-autoregressive: 非自回归
  perplexity: 困惑度
  routing: 路由
  router: 路由器
  cascade: 级联
  personalization: 个性化 定制化 个人化
  persona: 人设 人格 角色设定
  personality: 性格 个性
  role-playing: 角色扮演
  sycophancy: 谄媚 迎合 奉承 讨好 拍马屁
  refusal: 拒答 拒绝回答 拒绝
  over-refusal: 过度拒绝
  abstention: 弃权 弃答
  creativity: 创造力 创造性 创意
  writing: 写作 写文章
  story: 故事 小说
  narrative: 叙事
  base model: 基模 基座
  long chain-of-thought: 长思维链
  context compression: 上下文压缩
  context engineering: 上下文工程
  few-shot prompting: 少样本提示
  soft prompt: 软提示
  prefix: 前缀
  logit: 对数几率
  repetition: 复读
  knowledge boundary: 知识边界
  parametric knowledge: 参数知识 参数化知识
  model editing: 模型编辑
  model collapse: 模型崩溃 模型坍塌
  weak-to-strong: 弱到强 由弱到强
  reversal curse: 逆转诅咒
  constrained decoding: 约束解码 受限解码
  parallel decoding: 并行解码
  prefill: 预填充
  text generation: 文本生成
  poetry: 诗歌 写诗
  humor: 幽默
  sarcasm: 讽刺
  metaphor: 隐喻
  question answering: 答题 问答 回答问题
  # Reasoning and code
  reasoning: 推理
  inference: 推断
  inference acceleration: 推理加速 加速推理 推理提速 加快推理
  inference speed: 推理速度
  inference efficiency: 推理效率
  inference cost: 推理成本 推理开销
  inference latency: 推理延迟
  inference serving: 推理服务 推理系统 推理引擎
  inference-time: 推理时 推理阶段
  chain-of-thought: 思维链 思考链 链式思维 链式思考
  tree of thoughts: 思维树
  step by step reasoning: 逐步推理 分步推理
  step by step: 一步一步 一步步 逐步
  thinking: 思考 思维
  overthinking: 过度思考 想太多
  reflection: 反思
  self-correction: 自我纠错 自我纠正 自我修正 自纠正
  self-improvement: 自我改进 自我提升 自改进
  self-evolving: 自进化 自我进化 自演化
  self-play: 自博弈 自我博弈 自我对弈 自对弈
  self-consistency: 自洽 自洽性 自一致性
  test-time: 测试时 测试阶段 测试时间
  test-time scaling: 测试时扩展 测试时缩放 推理时扩展
  latent reasoning: 隐式推理 潜在推理 潜空间推理 隐空间推理
  mathematical: 数学
  math problem: 数学题 应用题 数学问题
  olympiad: 奥数 奥林匹克
  arithmetic: 算术
  theorem proving: 定理证明 证明定理
  theorem: 定理
  proof: 证明
  formal: 形式化 形式
  autoformalization: 自动形式化
  logical: 逻辑
  commonsense: 常识
  multi-hop: 多跳
  analogy: 类比
  deductive: 演绎
  inductive: 归纳
  abductive: 溯因
  abstract reasoning: 抽象推理
  abstraction: 抽象
  symbolic: 符号
  neuro-symbolic: 神经符号
  puzzle: 谜题 智力题
  verifiable reward: 可验证奖励
  verifier: 验证器
  verification: 验证 校验 核验
  code: 代码 源代码
  code generation: 代码生成 写代码 编写代码 生成代码 写程序 自动编程 编写程序
  programming: 编程
  program: 程序
  program synthesis: 程序合成
  software engineering: 软件工程
  software: 软件
  repository: 代码库 代码仓库 仓库
  bug: 程序错误 程序缺陷
  debugging: 调试
  program repair: 程序修复 代码修复
  unit test: 单元测试
  test case: 测试用例
  compiler: 编译器 编译
  programmer: 程序员
  database: 数据库
  text-to-SQL: 文本转SQL 自然语言转SQL
  spreadsheet: 电子表格
  code completion: 代码补全
  code review: 代码审查
  geometry problem: 几何题
  problem solving: 解题 做题
  theorem prover: 定理证明器
  formal verification: 形式化验证 形式验证
  backtracking: 回溯
  majority voting: 多数投票
  self-reflection: 自我反思
  self-training: 自训练
  critique: 批判 批评
  rejection sampling: 拒绝采样
  reinforcement fine-tuning: 强化微调
  entropy collapse: 熵坍塌 熵崩溃
  algebra: 代数
  calculus: 微积分
  graph theory: 图论
  refactoring: 重构代码
  # Agents
  agent: 智能体 代理 智能代理 智体
  LLM agent: 大模型智能体 语言智能体 大语言模型智能体
  multi-agent: 多智能体 多代理 多个智能体
  tool: 工具
  tool use: 工具使用 使用工具
  tool calling: 工具调用 调用工具
  function calling: 函数调用
  workflow: 工作流 工作流程
  GUI: 图形界面 图形用户界面
  user interface: 用户界面 界面
  web: 网页 网站 互联网 上网
  browser: 浏览器
  computer: 电脑 计算机
  computer use: 操作电脑 电脑操作
  mobile phone: 手机 智能手机
  screen: 屏幕
  click: 点击
  deep research: 深度研究
  search engine: 搜索引擎
  memory: 记忆
  long-term memory: 长期记忆 长时记忆
  working memory: 工作记忆
  episodic memory: 情景记忆
  planning: 规划
  plan: 计划
  long-horizon: 长时程 长程 长周期 长视野
  tree search: 树搜索
  Monte Carlo: 蒙特卡洛 蒙特卡罗
  debate: 辩论
  negotiation: 谈判 协商
  collaboration: 协作 协同
  cooperation: 合作
  coordination: 协调
  competition: 竞争 竞赛
  assistant: 助手 助理
  scientific discovery: 科学发现
  scientific research: 科研 科学研究
  scientist: 科学家
  peer review: 同行评审 审稿 同行评议
  theory of mind: 心智理论 心理理论
  human-AI interaction: 人机交互
  human-AI collaboration: 人机协作 人机协同
  human-in-the-loop: 人在回路 人在环路
  social: 社会 社交
  social simulation: 社会模拟
  agentic: 智能体式 代理式 自主智能体
  orchestration: 编排
  protocol: 协议
  task decomposition: 任务分解
  delegation: 委托
  customer service: 客服
  persuasion: 说服
  companionship: 陪伴
  idea generation: 创意生成
  literature review: 文献综述
  data science: 数据科学
  operating system: 操作系统
  app: 应用程序
  API: 接口
  sandbox: 沙箱 沙盒
  consensus: 共识
  # Safety, security and privacy
  safety: 安全 安全性
  security: 信息安全 安全防护
  cybersecurity: 网络安全
  alignment: 对齐
  misalignment: 失配 未对齐 错位 不对齐
  human values: 人类价值观 价值观
  value alignment: 价值对齐 价值观对齐
  preference: 偏好 喜好
  human feedback: 人类反馈 人工反馈
  reinforcement learning from human feedback: 人类反馈强化学习 基于人类反馈的强化学习
  direct preference optimization: 直接偏好优化
  reward model: 奖励模型 奖赏模型 回报模型
  reward modeling: 奖励建模
  process reward: 过程奖励
  reward hacking: 奖励黑客 奖励投机 奖励作弊 奖励破解 奖励欺骗 钻空子
  rubric: 评分标准 评分细则 评分准则
  jailbreak: 越狱 破限
  red teaming: 红队 红队测试
  prompt injection: 提示注入 提示词注入
  guardrail: 护栏 安全护栏
  safeguard: 安全限制 安全机制 防护措施
  bypass: 绕过 绕开
  content moderation: 内容审核 内容审查
  harmful: 有害 危害 违规
  toxicity: 毒性
  hate speech: 仇恨言论
  malicious: 恶意
  dangerous: 危险
  deception: 欺骗 欺诈性 撒谎 说谎 骗人
  trick: 诱导 诱骗 骗过 骗
  cheating: 作弊
  oversight: 监管
  monitoring: 监控 监测
  auditing: 审计
  governance: 治理
  ethics: 伦理 道德
  trustworthy: 可信 可信赖
  trust: 信任
  fairness: 公平 公平性 公正 不公平 一视同仁 平等
  bias: 偏见 偏差 偏置 偏倚
  debiasing: 去偏 去偏见 纠偏
  discrimination: 歧视
  stereotype: 刻板印象
  gender: 性别 男女
  racial: 种族
  demographic group: 人群 群体
  minority: 少数群体 少数族裔
  culture: 文化
  watermark: 水印 数字水印
  fingerprint: 指纹
  provenance: 溯源
  copyright: 版权 著作权
  intellectual property: 知识产权
  ownership: 所有权
  steganography: 隐写 隐写术
  deepfake: 深度伪造 换脸 深伪
  forgery: 伪造 造假
  fake: 虚假 假
  forensics: 取证 鉴伪
  tampering: 篡改
  AI-generated: AI生成 人工智能生成 机器生成 AI写 AI画
  misinformation: 虚假信息 错误信息 谣言
  fake news: 假新闻 虚假新闻
  fact checking: 事实核查 事实核验
  fraud: 欺诈 诈骗
  robustness: 鲁棒性 稳健性 健壮性
  robust: 鲁棒 稳健
  adversarial: 对抗 对抗性
  adversarial example: 对抗样本 对抗示例
  attack: 攻击 攻破 破解
  attacker: 攻击者 黑客
  defense: 防御 防护 抵御 防范
  perturbation: 扰动
  certified: 可认证 可证明 认证
  randomized smoothing: 随机平滑
  purification: 净化
  backdoor: 后门
  trojan: 木马
  trigger: 触发器 触发
  poisoning: 投毒 中毒 下毒
  black-box: 黑盒 黑箱
  white-box: 白盒
  vulnerability: 漏洞 脆弱性
  malware: 恶意软件
  intrusion: 入侵
  threat: 威胁
  risk: 风险
  privacy: 隐私
  privacy-preserving: 隐私保护 保护隐私
  differential privacy: 差分隐私 差异隐私
  leakage: 泄露 泄漏
  personal information: 个人信息 个人数据
  sensitive: 敏感
  anonymization: 匿名化 匿名 脱敏
  membership inference: 成员推断 成员推理
  model stealing: 模型窃取
  stealing: 窃取 盗用
  gradient inversion: 梯度反演
  memorization: 记忆化 死记硬背 背诵 记住
  contamination: 污染
  machine unlearning: 机器遗忘 机器去学习 机器反学习
  unlearning: 遗忘学习 反学习 去学习 模型遗忘 知识遗忘 数据遗忘 逆学习
  right to be forgotten: 被遗忘权
  concept erasure: 概念擦除
  erasure: 擦除 抹除 抹去
  cryptography: 密码学
  encryption: 加密
  homomorphic: 同态
  secure multi-party computation: 安全多方计算 多方安全计算
  zero-knowledge: 零知识
  blockchain: 区块链
  smart contract: 智能合约
  Byzantine: 拜占庭
  adversarial training: 对抗训练
  adversarial attack: 对抗攻击
  evasion: 规避 逃避
  misuse: 滥用
  violence: 暴力
  pornography: 色情
  phishing: 钓鱼
  spam: 垃圾邮件
  spoofing: 仿冒 冒充
  authentication: 身份认证
  biometric: 生物特征
  access control: 访问控制
  model inversion: 模型反演 模型逆向
  model extraction: 模型提取
  secure aggregation: 安全聚合
  private inference: 隐私推理 隐私计算
  data privacy: 数据隐私
  confidential: 机密 保密
  secret: 秘密
  surveillance: 监视
  accountability: 问责
  regulation: 法规
  compliance: 合规
  pluralistic: 多元化
  scalable oversight: 可扩展监督
  scheming: 密谋
  social bias: 社会偏见
  copyright infringement: 侵权
  recourse: 追索
  age: 年龄
  # Understanding models
  interpretability: 可解释性 可解释 解释性 可理解性
  mechanistic interpretability: 机制可解释性 机理可解释性 机械可解释性 机制解释
  explainable AI: 可解释人工智能
  explanation: 解释
  sparse autoencoder: 稀疏自编码器 稀疏自动编码器
  circuit: 电路 回路
  neuron: 神经元
  activation: 激活
  steering: 操控 转向
  activation steering: 激活引导 激活操控
  probing: 探针 探测
  internal: 内部 内在
  internal mechanism: 内部机制 工作原理 内部原理
  mechanism: 机制 机理
  attribution: 归因
  saliency: 显著性
  Shapley value: 沙普利值 夏普利值
  influence function: 影响函数
  data valuation: 数据估值 数据价值
  concept: 概念
  bottleneck: 瓶颈
  counterfactual: 反事实
  superposition: 叠加
  hidden state: 隐状态 隐藏状态
  residual stream: 残差流
  visualization: 可视化
  transparency: 透明 透明度
  grokking: 顿悟
  induction head: 归纳头
  attention head: 注意力头
  attention sink: 注意力汇 注意力沉没
  # Data and evaluation
  benchmark: 基准 基准测试 评测基准 测试基准 评测集
  dataset: 数据集
  data: 数据
  corpus: 语料 语料库
  evaluation: 评估 评测 评价 测评 衡量
  metric: 指标 度量
  leaderboard: 排行榜 榜单
  LLM-as-a-judge: 大模型评判 大模型作为裁判 大模型裁判 大模型评委
  judge: 裁判 评委 评判 评审
  scoring: 打分 评分
  reproducibility: 可复现性 复现 可重复性
  synthetic data: 合成数据 人造数据
  data synthesis: 数据合成
  data selection: 数据选择 数据筛选 数据挑选
  data curation: 数据整理 数据治理
  cleaning: 清洗
  deduplication: 去重
  data mixture: 数据配比 数据混合
  coreset: 核心集
  data augmentation: 数据增强 数据增广 数据扩充
  dataset distillation: 数据集蒸馏 数据蒸馏
  condensation: 浓缩
  label: 标签
  annotation: 标注 注释
  labeled: 有标签 有标注
  unlabeled: 无标签 无标注 未标注 没有标签 没有标注
  noisy label: 噪声标签 带噪标签 含噪标签 错误标签
  pseudo-label: 伪标签
  crowdsourcing: 众包
  weakly supervised: 弱监督
  imbalanced: 不平衡 不均衡 失衡 非平衡
  long-tailed: 长尾
  active learning: 主动学习
  missing: 缺失
  imputation: 插补 填补
  sample: 样本 样例
  example: 示例 例子
  survey: 综述
  training data: 训练数据 训练集
  big data: 大数据
  data mining: 数据挖掘
  scarce: 稀缺 匮乏
  # Efficiency and systems
  efficient: 高效
  efficiency: 效率
  acceleration: 加速 提速 加快
  faster: 更快 快速 快
  speed: 速度
  slow: 慢 缓慢
  latency: 延迟 时延
  throughput: 吞吐 吞吐量
  real-time: 实时
  compression: 压缩
  model compression: 模型压缩 模型瘦身
  lightweight: 轻量 轻量化 轻量级
  smaller: 更小 变小 缩小
  quantization: 量化
  post-training quantization: 训练后量化 后训练量化
  quantization-aware training: 量化感知训练
  low-bit: 低比特 低位宽 低位
  bit: 比特
  bit-width: 位宽
  low precision: 低精度
  mixed precision: 混合精度
  precision: 精度
  floating point: 浮点 浮点数
  integer: 整数
  binary: 二值 二进制 二值化
  ternary: 三值
  vector quantization: 向量量化 矢量量化
  codebook: 码本
  pruning: 剪枝 修剪 裁剪
  sparse: 稀疏
  sparsity: 稀疏性 稀疏化
  lottery ticket: 彩票假说 彩票假设
  knowledge distillation: 知识蒸馏
  distillation: 蒸馏
  teacher: 教师 老师
  student: 学生
  low-rank: 低秩
  rank: 秩
  mixture of experts: 混合专家 专家混合 混合专家模型 专家混合模型 多专家
  expert: 专家
  load balancing: 负载均衡
  gating: 门控
  KV cache: 键值缓存 KV缓存
  cache: 缓存
  eviction: 驱逐 淘汰
  GPU memory: 显存
  memory usage: 内存 内存占用
  storage: 存储
  early exit: 早退 提前退出
  distributed: 分布式
  parallel: 并行
  parallelism: 并行化
  pipeline: 流水线
  communication: 通信 通讯 沟通 交流
  bandwidth: 带宽
  asynchronous: 异步
  hardware: 硬件
  GPU: 显卡 图形处理器
  GPU kernel: 算子优化 内核
  chip: 芯片
  accelerator: 加速器
  compute: 算力 计算量
  computation: 计算 运算
  cost: 成本 开销 代价
  cheap: 便宜 廉价 低成本 省钱
  expensive: 昂贵
  energy consumption: 能耗 功耗 耗电
  energy-efficient: 节能 低功耗
  on-device: 端侧 设备端 终端
  edge device: 边缘设备
  edge computing: 边缘计算
  mobile: 移动端 移动
  device: 设备
  deployment: 部署
  server: 服务器
  cloud computing: 云计算 云端
  client: 客户端
  scheduling: 调度
  federated learning: 联邦学习 联合学习 联盟学习
  federated: 联邦
  decentralized: 去中心化 分散式
  heterogeneous: 异构 异质
  heterogeneity: 异质性 异构性
  non-IID: 非独立同分布
  aggregation: 聚合
  scalable: 可扩展 可扩展性
  resource: 资源
  budget: 预算
  redundant: 冗余 多余
  training-free: 免训练 无需训练 无训练 不用训练
  plug-and-play: 即插即用
  linear attention: 线性注意力
  sparse attention: 稀疏注意力
  sliding window: 滑动窗口
  structured pruning: 结构化剪枝
  unstructured: 非结构化
  self-distillation: 自蒸馏
  offloading: 卸载
  checkpoint: 检查点
  data center: 数据中心
  processor: 处理器
  embedded: 嵌入式
  microcontroller: 微控制器 单片机
  in-memory computing: 存内计算 存算一体
  split learning: 拆分学习 分割学习
  vertical federated: 纵向联邦
  data silo: 数据孤岛
  straggler: 掉队者
  fault tolerance: 容错
  overhead: 额外开销
  lossless: 无损
  lossy: 有损
  bitrate: 码率
  rate-distortion: 率失真
  reuse: 复用 重用
  skipping: 跳过
  consumer GPU: 消费级显卡
  model size: 模型大小 模型体积 参数量
  fewer parameters: 少量参数
  time-consuming: 耗时
  # Generative models
  generative model: 生成模型 生成式模型
  generative: 生成式
  generation: 生成
  synthesis: 合成
  diffusion: 扩散
  diffusion model: 扩散模型
  denoising: 去噪 降噪
  score matching: 分数匹配 得分匹配
  score-based: 基于分数
  flow matching: 流匹配
  rectified flow: 整流流 修正流 矫正流 校正流
  normalizing flow: 归一化流 标准化流 正则化流
  flow: 流
  flow model: 流模型
  consistency model: 一致性模型
  one-step: 单步 一步
  few-step: 少步
  sampling: 采样 抽样
  sampler: 采样器
  guidance: 引导 指导
  classifier-free guidance: 无分类器引导
  controllable: 可控
  conditional: 条件
  text-to-image: 文生图 文本到图像 文本生成图像 文字生成图片 文字生成图像
  text-to-video: 文生视频 文本到视频 文本生成视频 文字生成视频
  image-to-video: 图生视频
  image generation: 画图 绘画 作画 生图 绘图
  editing: 编辑
  image editing: 修图 改图
  inpainting: 图像修补 图像补全
  style transfer: 风格迁移 风格转换
  style: 风格
  virtual try-on: 虚拟试衣 虚拟试穿
  generative adversarial network: 生成对抗网络 对抗生成网络 生成式对抗网络
  autoencoder: 自编码器 自动编码器
  variational: 变分
  energy-based model: 能量模型 基于能量的模型
  mode collapse: 模式崩溃 模式坍塌
  collapse: 坍塌 崩溃 坍缩 崩塌
  Schrödinger bridge: 薛定谔桥
  latent: 潜在 隐变量 潜变量
  latent space: 潜空间 隐空间 潜在空间
  layout: 布局 排版
  identity: 身份
  realistic: 逼真 真实感
  fidelity: 保真 保真度
  aesthetic: 美学 审美
  art: 艺术
  sketch: 草图 素描
  animation: 动画
  vector graphics: 矢量图
  font: 字体
  diffusion policy: 扩散策略
  latent diffusion: 潜扩散 潜在扩散
  Stable Diffusion: 稳定扩散
  timestep: 时间步
  vector field: 向量场
  velocity field: 速度场
  stochastic differential equation: 随机微分方程
  stochastic interpolant: 随机插值
  text-to-3D: 文生3D 文本到三维
  AI-generated content: 生成内容
  subject-driven: 主体驱动
  colorization: 上色
  outpainting: 扩图
  image-to-image: 图生图
  frame interpolation: 插帧
  lip sync: 唇形同步 口型
  painting: 画作
  cartoon: 卡通
  anime: 动漫
  poster: 海报
  slides: 幻灯片
  clothing: 服装 衣服
  background: 背景
  foreground: 前景
  # Multimodal, speech and audio
  multimodal: 多模态 多模
  cross-modal: 跨模态
  modality: 模态
  omni-modal: 全模态
  multimodal large language model: 多模态大模型 多模态大语言模型
  vision-language: 视觉语言 图文
  vision-language model: 视觉语言模型 视觉语言大模型 视觉大模型
  visual question answering: 视觉问答 看图问答 看图回答
  visual grounding: 视觉定位
  grounding: 接地
  captioning: 图像描述 看图说话 字幕
  referring: 指代
  spatial: 空间
  physical: 物理
  video: 视频 影片 短片
  movie: 电影
  frame: 帧
  streaming: 流式
  egocentric: 第一人称 第一视角 自我中心
  action recognition: 动作识别 行为识别
  document: 文档 文件
  chart: 图表
  optical character recognition: 光学字符识别 文字识别
  handwriting: 手写
  speech: 语音 说话
  speech recognition: 语音识别 语音转文字
  text-to-speech: 语音合成 文本转语音 文字转语音
  voice: 嗓音 人声 音色
  voice cloning: 声音克隆 语音克隆
  speaker: 说话人
  spoken: 口语
  audio: 音频
  sound: 声音
  acoustic: 声学
  auditory: 听觉
  listening: 听 听懂
  audio-visual: 视听 音视频
  music: 音乐 作曲
  song: 歌曲
  singing: 歌声 唱歌
  codec: 编解码器 编解码
  separation: 分离
  sign language: 手语
  visual token: 视觉词元
  long video: 长视频
  short video: 短视频
  keyframe: 关键帧
  video clip: 片段 视频片段
  temporal grounding: 时序定位
  scene graph: 场景图
  vision-and-language navigation: 视觉语言导航
  voice conversion: 语音转换
  voice assistant: 语音助手
  full-duplex: 全双工
  prosody: 韵律
  accent: 口音
  vocoder: 声码器
  microphone: 麦克风
  recording: 录音
  waveform: 波形
  dubbing: 配音
  lip reading: 唇语
  diagram: 示意图
  screenshot: 截图
  image understanding: 看图
  table: 表
  # Vision
  computer vision: 计算机视觉 机器视觉
  visual: 视觉
  image: 图像 图片 影像 图象
  photo: 照片 相片
  pixel: 像素
  classification: 分类
  classifier: 分类器
  recognition: 识别 辨认
  detection: 检测 检出 侦测
  object detection: 目标检测 物体检测 对象检测
  object: 物体 对象
  bounding box: 边界框
  segmentation: 分割
  semantic: 语义
  instance: 实例
  panoptic: 全景
  panorama: 全景图
  tracking: 跟踪 追踪
  object tracking: 目标跟踪 目标追踪
  optical flow: 光流
  re-identification: 重识别 再识别
  pedestrian: 行人
  restoration: 复原 恢复 修复
  enhancement: 增强
  super-resolution: 超分辨率 超分
  resolution: 分辨率
  high-resolution: 高分辨率 高清
  deblurring: 去模糊
  blurry: 模糊
  sharp: 清晰
  dehazing: 去雾
  deraining: 去雨
  low-light: 低光 低照度 暗光 弱光
  degradation: 退化
  quality assessment: 质量评价 质量评估
  inverse problem: 逆问题 反问题
  imaging: 成像
  compressed sensing: 压缩感知
  hyperspectral: 高光谱
  infrared: 红外
  event camera: 事件相机
  camera: 相机 摄像头 摄像机 镜头
  face: 人脸 面部
  facial expression: 表情
  avatar: 数字人 虚拟人 化身
  talking head: 说话人脸 说话头
  portrait: 肖像 人像
  human body: 人体
  pose: 姿态 位姿 姿势
  human motion: 人体动作 人体运动
  motion: 运动
  motion capture: 动作捕捉
  gesture: 手势
  hand: 手部 手
  gaze: 视线 注视
  dance: 舞蹈 跳舞
  keypoint: 关键点
  skeleton: 骨架 骨骼
  remote sensing: 遥感
  satellite: 卫星
  earth observation: 对地观测 地球观测
  geospatial: 地理空间 地理
  3D: 三维 立体
  2D: 二维
  4D: 四维
  reconstruction: 重建 重构 还原
  Gaussian splatting: 高斯泼溅 高斯溅射 高斯喷溅 高斯散射 高斯抛雪球
  neural radiance field: 神经辐射场
  radiance field: 辐射场
  novel view synthesis: 新视角合成 新视图合成
  rendering: 渲染
  scene: 场景
  indoor: 室内
  outdoor: 室外 户外
  room: 房间
  point cloud: 点云
  mesh: 网格
  voxel: 体素
  texture: 纹理 贴图
  lighting: 光照
  relighting: 重光照 重打光
  shape: 形状
  surface: 表面 曲面
  depth: 深度
  monocular: 单目
  stereo: 双目 立体匹配
  multi-view: 多视图 多视角
  view: 视角 视图
  registration: 配准
  localization: 定位
  occlusion: 遮挡
  occupancy: 占据 占用
  LiDAR: 激光雷达
  radar: 雷达
  color: 颜色 色彩
  fine-grained: 细粒度
  open-vocabulary: 开放词汇 开放词表 开集词汇
  open-world: 开放世界
  open-set: 开放集 开集
  computer-aided design: 计算机辅助设计
  virtual reality: 虚拟现实
  augmented reality: 增强现实
  graphics: 图形学
  counting: 计数
  underwater: 水下
  salient object: 显著目标
  camouflaged: 伪装
  small object: 小目标
  change detection: 变化检测
  edge detection: 边缘检测
  matting: 抠图
  face recognition: 人脸识别 刷脸
  gait recognition: 步态识别
  crowd counting: 人群计数
  structure from motion: 运动恢复结构
  signed distance: 符号距离
  ray tracing: 光线追踪
  shadow: 阴影
  reflection removal: 去反光
  high dynamic range: 高动态范围
  exposure: 曝光
  aerial: 航拍
  tomography: 断层成像
  digital human: 虚拟形象
  3D model: 三维模型 3D模型
  3D reconstruction: 三维建模
  building: 建筑
  furniture: 家具
  visual attention: 视觉注意
  blind: 盲
  # Language
  natural language processing: 自然语言处理
  natural language: 自然语言
  language: 语言
  text: 文本 文字
  word: 单词 词语
  sentence: 句子
  article: 文章
  multilingual: 多语言 多语种 多种语言
  cross-lingual: 跨语言
  low-resource: 低资源
  low-resource language: 小语种
  Chinese: 中文 汉语
  English: 英语 英文
  dialect: 方言
  machine translation: 机器翻译
  translation: 翻译
  question: 提问
  answer: 回答 答案
  response: 回复 响应
  dialogue: 对话 聊天
  multi-turn: 多轮
  summarization: 摘要 总结
  information extraction: 信息抽取 信息提取
  extraction: 抽取 提取
  named entity: 命名实体
  entity: 实体
  relation: 关系
  event: 事件
  sentiment analysis: 情感分析
  emotion: 情感 情绪
  empathy: 共情
  syntax: 句法
  grammar: 语法
  parsing: 解析
  linguistic: 语言学
  reading comprehension: 阅读理解
  retrieval: 检索
  search: 搜索 查找
  query: 查询
  reranking: 重排 重排序
  ranking: 排序 排名
  dense: 稠密 密集
  embedding: 嵌入
  word embedding: 词向量 词嵌入
  vector: 向量 矢量
  nearest neighbor: 最近邻 近邻
  hashing: 哈希
  index: 索引
  recommender system: 推荐系统
  recommendation: 推荐
  collaborative filtering: 协同过滤
  click-through rate: 点击率
  cold start: 冷启动
  advertising: 广告
  e-commerce: 电商 电子商务
  product: 商品 产品
  shopping: 购物
  user: 用户
  topic model: 主题模型
  news: 新闻
  social media: 社交媒体
  social network: 社交网络
  # Decisions and games
  reinforcement learning: 强化学习 增强学习
  reinforcement: 强化
  policy: 策略
  policy gradient: 策略梯度
  proximal policy optimization: 近端策略优化
  group relative policy optimization: 群体相对策略优化 组相对策略优化 分组相对策略优化
  value function: 价值函数 值函数
  value: 价值
  actor-critic: 演员评论家 行动者评论家
  temporal difference: 时序差分
  Bellman: 贝尔曼
  reward: 奖励 回报 奖赏
  penalty: 惩罚
  reward shaping: 奖励塑形 奖励塑造
  credit assignment: 信用分配 功劳分配
  advantage: 优势
  offline: 离线
  online: 在线
  off-policy: 离策略 异策略
  on-policy: 同策略 在策略
  model-based: 基于模型
  model-free: 无模型
  world model: 世界模型
  exploration: 探索
  trial and error: 试错
  curiosity: 好奇心
  intrinsic motivation: 内在动机
  experience replay: 经验回放
  replay: 回放 重放
  experience: 经验
  hierarchical: 分层 层次 层级 层次化
  skill: 技能
  goal-conditioned: 目标条件
  goal: 目标
  imitation learning: 模仿学习
  imitation: 模仿
  behavior cloning: 行为克隆
  inverse reinforcement learning: 逆强化学习 逆向强化学习
  demonstration: 演示 示范 示教
  Markov: 马尔可夫 马尔科夫
  Markov decision process: 马尔可夫决策过程
  partially observable: 部分可观测 部分可观察
  decision making: 决策 做决定
  sequential: 序贯 顺序
  action: 动作 行动
  state: 状态
  environment: 环境
  trajectory: 轨迹
  bandit: 老虎机 赌博机
  multi-armed bandit: 多臂老虎机 多臂赌博机
  contextual bandit: 上下文老虎机 上下文赌博机 情境老虎机
  regret: 遗憾 后悔 懊悔
  Thompson sampling: 汤普森采样
  best arm identification: 最优臂识别
  game theory: 博弈论 对策论
  game: 博弈 游戏
  Nash equilibrium: 纳什均衡
  equilibrium: 均衡
  zero-sum: 零和
  mechanism design: 机制设计
  auction: 拍卖
  bidding: 竞价 出价
  pricing: 定价
  market: 市场
  incentive: 激励
  voting: 投票
  social choice: 社会选择
  chess: 国际象棋 下棋
  poker: 扑克
  player: 玩家
  opponent: 对手
  Q-learning: Q学习
  return: 累积回报
  discount: 折扣
  sparse reward: 稀疏奖励
  sample efficiency: 样本效率
  policy evaluation: 策略评估
  risk-sensitive: 风险敏感
  safe reinforcement learning: 安全强化学习
  option: 选项
  subgoal: 子目标
  upper confidence bound: 置信上界
  exploration exploitation trade-off: 探索与利用 探索和利用
  dueling: 对决
  restless: 不休止
  Stackelberg: 斯塔克尔伯格
  imperfect information: 不完全信息 非完美信息
  social dilemma: 社会困境
  welfare: 福利
  contract: 合同 契约
  video game: 电子游戏
  board game: 棋类 围棋
  inventory: 库存
  queueing: 排队
  bandit arm: 摇臂
  # Robots and control
  robot: 机器人
  robotics: 机器人学
  robot arm: 机械臂 机器臂 机械手
  robot manipulation: 机器人操作 机器人操控 机械臂操作
  manipulation: 操作 操纵
  dexterous hand: 灵巧手
  dexterous: 灵巧
  grasping: 抓取 抓握 抓
  bimanual: 双臂 双手
  tactile: 触觉
  gripper: 夹爪
  contact: 接触
  affordance: 可供性
  deformable: 可变形 柔性
  articulated: 铰接
  teleoperation: 遥操作
  vision-language-action: 视觉语言动作 视觉语言行动
  embodied AI: 具身智能
  embodied: 具身
  navigation: 导航 找路
  mapping: 映射 建图
  map: 地图
  simultaneous localization and mapping: 同步定位与建图
  path planning: 路径规划
  path: 路径
  obstacle avoidance: 避障
  collision: 碰撞
  locomotion: 运动控制 行走 走路 步态
  humanoid: 人形 人形机器人 类人
  quadruped: 四足 机器狗
  legged: 足式 腿足
  whole-body: 全身
  drone: 无人机
  swarm: 集群 蜂群
  sim-to-real: 仿真到现实 虚实迁移 仿真到真实
  simulation: 仿真 模拟
  simulator: 仿真器 模拟器
  autonomous driving: 自动驾驶 无人驾驶 智能驾驶 智驾 自主驾驶
  autonomous vehicle: 无人车
  driving: 驾驶 开车
  vehicle: 车辆 汽车 车
  traffic: 交通
  road: 道路
  lane: 车道
  bird's-eye view: 鸟瞰图
  end-to-end: 端到端
  closed-loop: 闭环
  control: 控制
  controller: 控制器
  model predictive control: 模型预测控制
  Lyapunov: 李雅普诺夫
  Kalman filter: 卡尔曼滤波
  sensor: 传感器
  perception: 感知
  household: 家务 家庭
  digital twin: 数字孪生
  pick and place: 抓放 拾取
  assembly: 装配 组装
  force: 力觉 力
  torque: 力矩
  joint: 关节
  kinematics: 运动学
  finger: 手指
  arm: 手臂
  soft robot: 软体机器人
  exoskeleton: 外骨骼
  cross-embodiment: 跨本体 跨具身
  motion planning: 运动规划
  odometry: 里程计
  terrain: 地形
  flight: 飞行
  parking: 泊车
  driver: 驾驶员 司机
  self-driving car: 自动驾驶汽车 无人驾驶汽车
  traffic signal: 信号灯 红绿灯
  accident: 事故
  control barrier function: 控制障碍函数
  system identification: 系统辨识
  state estimation: 状态估计
  cloth: 布料
  kitchen: 厨房
  warehouse: 仓储
  # Representations and transfer
  representation: 表征 表示
  feature: 特征
  self-supervised: 自监督
  unsupervised: 无监督 非监督
  semi-supervised: 半监督
  supervised: 有监督 监督
  contrastive: 对比
  masked: 掩码 掩蔽
  disentanglement: 解耦 解纠缠
  object-centric: 以物体为中心 以对象为中心
  prototype: 原型
  metric learning: 度量学习
  transfer: 迁移
  transferability: 可迁移性 迁移性
  domain adaptation: 领域自适应 域适应 域自适应 领域适应 领域适配
  domain generalization: 领域泛化 域泛化
  domain: 域
  domain knowledge: 领域知识
  cross-domain: 跨域 跨领域
  source-free: 无源
  distribution shift: 分布偏移 分布漂移 分布变化 分布迁移
  covariate: 协变量
  shift: 偏移
  drift: 漂移
  out-of-distribution: 分布外 域外
  spurious correlation: 虚假相关 伪相关 虚假关联
  shortcut: 捷径
  invariant: 不变 不变性
  adaptation: 适应 适配
  adaptive: 自适应
  test-time adaptation: 测试时自适应 测试时适应
  continual learning: 持续学习 连续学习 继续学习
  continual: 持续 不断
  lifelong: 终身
  incremental: 增量
  class-incremental: 类增量 类别增量
  catastrophic forgetting: 灾难性遗忘 灾难遗忘
  forgetting: 遗忘 忘记 忘掉 忘
  plasticity: 可塑性
  meta-learning: 元学习 学会学习
  meta: 元
  few-shot: 少样本 小样本 少量样本
  zero-shot: 零样本
  one-shot: 单样本
  multi-task: 多任务
  multi-label: 多标签
  model merging: 模型合并 模型融合
  merging: 合并
  task vector: 任务向量
  curriculum: 课程
  compositional: 组合性 组合式
  compositional generalization: 组合泛化
  generalization: 泛化 泛化能力 泛化性 举一反三
  unseen: 未见过 没见过 未见
  inductive bias: 归纳偏置 归纳偏好
  # Architectures and graphs
  transformer: 变换器 变形器
  attention: 注意力 注意力机制
  self-attention: 自注意力
  cross-attention: 交叉注意力
  multi-head: 多头
  positional encoding: 位置编码
  position embedding: 位置嵌入
  rotary position embedding: 旋转位置编码
  state space model: 状态空间模型
  state space: 状态空间
  Mamba: 曼巴
  recurrent: 循环
  recursive: 递归
  long short-term memory: 长短期记忆 长短时记忆
  convolutional: 卷积
  multilayer perceptron: 多层感知机 多层感知器
  feed-forward: 前馈
  residual: 残差
  normalization: 归一化 标准化
  activation function: 激活函数
  layer: 层
  encoder: 编码器
  decoder: 解码器
  encoding: 编码
  pooling: 池化
  backbone: 骨干网络 主干网络
  architecture: 架构 网络结构
  neural architecture search: 神经架构搜索 神经网络架构搜索 神经结构搜索
  hyperparameter: 超参数 调参
  AutoML: 自动机器学习
  hypernetwork: 超网络
  associative memory: 联想记忆
  Hopfield: 霍普菲尔德
  implicit neural representation: 隐式神经表示 隐式神经表征
  neural field: 神经场
  equivariant: 等变 等变性
  symmetry: 对称 对称性
  rotation: 旋转
  permutation: 置换 排列
  Lie group: 李群
  manifold: 流形
  Riemannian: 黎曼
  hyperbolic: 双曲
  Euclidean: 欧氏 欧几里得
  geometric: 几何
  curvature: 曲率
  topological: 拓扑
  persistent homology: 持续同调 持久同调
  graph: 图 图结构 图数据
  graph neural network: 图神经网络 图网络
  message passing: 消息传递
  node: 节点 结点
  edges: 连边
  link prediction: 链接预测 链路预测
  subgraph: 子图
  hypergraph: 超图
  temporal graph: 时序图
  heterophily: 异配 异配性
  homophily: 同配 同配性
  over-smoothing: 过平滑 过度平滑
  over-squashing: 过挤压 过度挤压
  community detection: 社区发现 社区检测
  knowledge graph: 知识图谱
  completion: 补全
  random walk: 随机游走
  isomorphism: 同构
  Laplacian: 拉普拉斯
  ontology: 本体
  modular: 模块化
  module: 模块
  weight: 权重
  parameter: 参数
  network: 网络
  neural: 神经
  # Optimization and theory
  optimization: 优化 最优化
  optimizer: 优化器
  optimal: 最优
  gradient: 梯度
  gradient descent: 梯度下降
  stochastic: 随机
  backpropagation: 反向传播
  learning rate: 学习率
  step size: 步长
  momentum: 动量
  weight decay: 权重衰减
  batch size: 批大小 批量大小
  batch: 批量 批次
  warmup: 预热
  clipping: 截断
  initialization: 初始化
  convergence: 收敛 收敛性
  convergence rate: 收敛速度 收敛率
  convex: 凸
  nonconvex: 非凸
  smooth: 平滑 光滑
  nonsmooth: 非光滑
  first-order: 一阶
  second-order: 二阶
  zeroth-order: 零阶
  higher-order: 高阶
  Hessian: 海森 黑塞
  Newton: 牛顿
  preconditioning: 预条件
  variance reduction: 方差缩减 方差减少
  saddle point: 鞍点
  minimax: 极小极大 最小最大
  bilevel: 双层
  constraint: 约束 限制
  Lagrangian: 拉格朗日
  dual: 对偶
  multi-objective: 多目标
  Pareto: 帕累托
  evolutionary: 进化 演化
  genetic algorithm: 遗传算法
  heuristic: 启发式
  combinatorial optimization: 组合优化
  combinatorial: 组合
  traveling salesman: 旅行商
  vehicle routing: 车辆路径 车辆路径规划 车辆路由
  integer programming: 整数规划
  linear programming: 线性规划
  mixed-integer: 混合整数
  dynamic programming: 动态规划
  branch and bound: 分支定界
  satisfiability: 可满足性
  submodular: 次模 子模
  greedy: 贪心 贪婪
  solver: 求解器
  solving: 求解
  operations research: 运筹学 运筹
  theory: 理论
  bound: 界
  upper bound: 上界
  lower bound: 下界
  guarantee: 保证
  sample complexity: 样本复杂度
  complexity: 复杂度 复杂性
  overfitting: 过拟合
  benign: 良性
  regularization: 正则化 正则
  overparameterization: 过参数化
  double descent: 双下降 双重下降
  neural tangent kernel: 神经正切核 神经切线核
  mean field: 平均场
  training dynamics: 训练动力学 训练动态
  loss function: 损失函数
  loss: 损失
  loss landscape: 损失地形 损失景观 损失曲面
  sharpness: 锐度
  flat minima: 平坦极小值
  stability: 稳定性 稳定
  instability: 不稳定
  expressivity: 表达能力 表达力
  approximation: 近似 逼近
  universal approximation: 万能逼近 通用近似
  information theory: 信息论
  mutual information: 互信息
  entropy: 熵
  cross-entropy: 交叉熵
  divergence: 散度
  matrix: 矩阵
  tensor: 张量
  decomposition: 分解
  singular value: 奇异值
  eigenvalue: 特征值
  spectral: 谱 频谱
  subspace: 子空间
  projection: 投影
  orthogonal: 正交
  Fourier: 傅里叶 傅立叶
  wavelet: 小波
  frequency: 频率 频域
  polynomial: 多项式
  linear: 线性
  nonlinear: 非线性
  Lipschitz: 利普希茨
  differentiable: 可微 可微分
  algorithm: 算法
  phase transition: 相变
  identifiability: 可识别性 可辨识性
  interpolation: 插值
  extrapolation: 外推
  automata: 自动机
  asymptotic: 渐近
  stochastic gradient descent: 随机梯度下降
  vanishing gradient: 梯度消失
  exploding gradient: 梯度爆炸
  local minimum: 局部最优 局部极小
  mirror descent: 镜像下降
  proximal: 近端
  distributionally robust: 分布鲁棒
  empirical risk minimization: 经验风险最小化
  generalization bound: 泛化界 泛化误差界
  learnability: 可学习性
  neural collapse: 神经坍缩 神经塌缩
  random matrix: 随机矩阵
  statistical physics: 统计物理
  power law: 幂律
  norm: 范数
  margin: 间隔
  dropout: 随机失活
  early stopping: 早停
  simulated annealing: 模拟退火
  annealing: 退火
  knapsack: 背包问题
  job shop scheduling: 车间调度
  quadratic: 二次
  semidefinite: 半正定
  fixed point: 不动点
  Jacobian: 雅可比
  Turing: 图灵
  Boolean: 布尔
  group theory: 群论
  gradient-free: 无梯度
  information bottleneck: 信息瓶颈
  # Statistics
  uncertainty: 不确定性 不确定
  uncertainty quantification: 不确定性量化
  calibration: 校准 标定
  confidence: 置信度 信心 自信 把握
  overconfidence: 过度自信
  confidence interval: 置信区间
  conformal prediction: 共形预测 保形预测 保序预测 一致性预测
  Bayesian: 贝叶斯
  posterior: 后验
  prior: 先验
  likelihood: 似然
  variational inference: 变分推断 变分推理
  Bayesian inference: 贝叶斯推断 贝叶斯推理
  probabilistic: 概率
  distribution: 分布
  density: 密度
  Gaussian: 高斯
  Gaussian process: 高斯过程
  mixture model: 混合模型
  Markov chain: 马尔可夫链
  Langevin: 朗之万
  importance sampling: 重要性采样
  particle: 粒子
  GFlowNet: 生成流网络
  kernel: 核 核函数 核方法
  support vector machine: 支持向量机
  optimal transport: 最优传输 最优运输 最优输运 最佳传输
  Wasserstein distance: 瓦瑟斯坦距离 推土机距离
  barycenter: 重心
  causal: 因果 因果关系 因果性
  causal inference: 因果推断 因果推理
  causal discovery: 因果发现
  treatment effect: 处理效应 治疗效果 干预效应 治疗效应
  confounding: 混杂 混淆因素 混杂因素
  intervention: 干预
  instrumental variable: 工具变量
  observational: 观测性 观察性
  randomized trial: 随机试验 随机对照试验
  root cause: 根因 根本原因
  correlation: 相关性 关联
  hypothesis testing: 假设检验
  hypothesis: 假设 假说
  statistical: 统计 统计学
  estimation: 估计
  regression: 回归
  logistic regression: 逻辑回归
  quantile: 分位数
  variance: 方差
  covariance: 协方差
  nonparametric: 非参数
  high-dimensional: 高维
  heavy-tailed: 重尾
  survival analysis: 生存分析
  clustering: 聚类
  dimensionality reduction: 降维
  principal component analysis: 主成分分析
  anomaly: 异常 不正常 反常
  outlier: 离群点 离群值 异常值
  defect: 缺陷 瑕疵
  fault: 故障
  change point: 变点
  tabular: 表格
  decision tree: 决策树
  random forest: 随机森林
  gradient boosting: 梯度提升
  ensemble: 集成
  time series: 时间序列 时序数据 时序
  time series forecasting: 时间序列预测 时序预测
  forecasting: 预报
  prediction: 预测
  multivariate: 多变量 多元
  spatio-temporal: 时空
  temporal: 时间
  point process: 点过程
  non-stationary: 非平稳
  trend: 趋势 走势
  periodic: 周期 周期性
  sequence: 序列
  signal: 信号
  noise: 噪声 噪音
  filtering: 过滤 滤波
  experimental design: 实验设计
  epistemic uncertainty: 认知不确定性
  aleatoric uncertainty: 偶然不确定性
  prediction interval: 预测区间
  coverage: 覆盖率 覆盖
  selective prediction: 选择性预测
  certainty: 确定性 确定
  maximum likelihood: 最大似然 极大似然
  expectation maximization: 期望最大化
  bootstrap: 自助法
  cross-validation: 交叉验证
  false discovery rate: 错误发现率
  propensity score: 倾向得分
  mediation: 中介
  directed acyclic graph: 有向无环图
  graphical model: 图模型
  cause and effect: 前因后果 因果效应
  A/B testing: AB测试
  feature selection: 特征选择
  feature engineering: 特征工程
  k-means: K均值
  seasonal: 季节性
  irregular: 不规则
  novelty: 新颖性
  probability distribution: 概率分布
  # Science and society
  science: 科学
  partial differential equation: 偏微分方程
  ordinary differential equation: 常微分方程
  differential equation: 微分方程
  equation: 方程 公式
  neural operator: 神经算子
  operator: 算子
  physics-informed: 物理信息 物理启发 物理约束 物理驱动
  physics: 物理学 物理规律
  fluid: 流体
  fluid dynamics: 流体力学 流体动力学
  turbulence: 湍流
  finite element: 有限元
  numerical: 数值
  surrogate model: 代理模型
  dynamical system: 动力系统 动力学系统
  dynamics: 动力学
  chaotic: 混沌
  Hamiltonian: 哈密顿
  symbolic regression: 符号回归
  molecule: 分子 小分子 化合物
  drug: 药物 药 新药
  drug discovery: 药物发现 药物研发 新药研发 制药
  chemistry: 化学
  reaction: 反应
  retrosynthesis: 逆合成
  catalyst: 催化剂 催化
  docking: 对接
  ligand: 配体
  binding affinity: 结合亲和力 亲和力
  conformation: 构象
  force field: 力场
  interatomic potential: 原子间势
  atom: 原子
  density functional theory: 密度泛函
  material: 材料
  crystal: 晶体
  battery: 电池
  polymer: 聚合物
  protein: 蛋白质 蛋白
  folding: 折叠
  amino acid: 氨基酸
  peptide: 多肽 肽
  antibody: 抗体
  enzyme: 酶
  mutation: 突变
  cryo-EM: 冷冻电镜
  mass spectrometry: 质谱
  biology: 生物 生物学
  bioinformatics: 生物信息 生物信息学
  gene: 基因
  genomics: 基因组 基因组学
  single-cell: 单细胞
  cell: 细胞
  sequencing: 测序
  transcriptomics: 转录组 转录组学
  omics: 组学
  gene expression: 基因表达
  microscopy: 显微镜 显微
  virus: 病毒
  medical: 医学 医疗 医药
  healthcare: 健康 医疗保健
  clinical: 临床
  diagnosis: 诊断 看病
  disease: 疾病
  patient: 患者 病人
  doctor: 医生
  hospital: 医院
  treatment: 治疗
  electronic health record: 电子病历 电子健康记录 病历
  medical imaging: 医学影像 医学图像 医疗影像
  radiology: 放射 放射学 影像学
  X-ray: X光 X射线
  chest X-ray: 胸片
  magnetic resonance imaging: 磁共振 核磁共振
  ultrasound: 超声
  pathology: 病理 病理学
  whole slide image: 全切片图像 病理切片
  cancer: 癌症 癌
  tumor: 肿瘤
  lesion: 病灶
  surgery: 手术
  ECG: 心电图 心电
  cardiac: 心脏
  lung: 肺 肺部
  retina: 视网膜
  Alzheimer: 阿尔茨海默 阿尔茨海默病
  diabetes: 糖尿病
  mental health: 心理健康
  depression: 抑郁 抑郁症
  sleep: 睡眠
  wearable: 可穿戴
  physiological: 生理
  epidemic: 流行病 疫情
  vaccine: 疫苗
  traditional Chinese medicine: 中医
  neuroscience: 神经科学 脑科学
  brain: 大脑 脑 人脑 脑部
  brain-computer interface: 脑机接口
  EEG: 脑电 脑电图 脑电波 脑波
  fMRI: 功能磁共振 功能性磁共振
  neural activity: 神经活动
  cortex: 皮层
  hippocampus: 海马体
  synaptic: 突触
  biologically plausible: 生物合理 生物可信
  predictive coding: 预测编码
  Hebbian: 赫布
  spiking: 脉冲
  neuromorphic: 神经形态 类脑 类脑计算
  cognitive: 认知
  psychology: 心理学 心理
  consciousness: 意识
  animal: 动物
  mouse: 小鼠
  weather: 天气 气象
  climate: 气候
  precipitation: 降水 降雨 下雨
  ocean: 海洋
  earthquake: 地震
  atmosphere: 大气
  carbon: 碳 碳排放
  energy: 能源 能量
  power grid: 电网 电力
  agriculture: 农业
  ecology: 生态
  astronomy: 天文 天文学
  quantum: 量子
  qubit: 量子比特
  finance: 金融
  stock: 股票 股市 股价 炒股
  trading: 交易
  portfolio: 投资组合
  investment: 投资
  economics: 经济 经济学
  education: 教育 教学
  tutoring: 辅导
  knowledge tracing: 知识追踪
  exam: 考试
  legal: 法律 司法
  political: 政治
  chip design: 芯片设计
  electronic design automation: 电子设计自动化
  wireless: 无线
  urban: 城市
  industrial: 工业
  manufacturing: 制造
  logistics: 物流
  supply chain: 供应链
  sports: 体育
  Internet of Things: 物联网
  children: 儿童 孩子
  Navier-Stokes: 纳维斯托克斯
  aerodynamics: 空气动力学
  airflow: 气流
  heat: 热传导
  wave: 波动
  mechanics: 力学
  electromagnetic: 电磁
  optics: 光学
  plasma: 等离子体
  nuclear fusion: 核聚变
  particle physics: 粒子物理
  semiconductor: 半导体
  molecular dynamics: 分子动力学
  inverse folding: 逆折叠
  drug target: 靶点
  virtual screening: 虚拟筛选
  RNA: 核糖核酸
  DNA: 脱氧核糖核酸
  nucleic acid: 核酸
  bacteria: 细菌
  immune: 免疫
  metabolism: 代谢
  evolution: 物种演化
  prognosis: 预后
  symptom: 症状
  medication: 用药
  clinical trial: 临床试验
  intensive care: 重症
  nursing: 护理 护士
  organ: 器官
  blood vessel: 血管
  skin: 皮肤
  fundus: 眼底
  breast: 乳腺
  liver: 肝脏
  endoscopy: 内窥镜
  hypertension: 高血压
  stroke: 中风 卒中
  epilepsy: 癫痫
  Parkinson: 帕金森
  autism: 自闭症
  anxiety: 焦虑
  pain: 疼痛
  antibiotic: 抗生素
  infection: 感染
  smoking: 吸烟
  medical scan: 扫描
  brain activity: 脑活动 大脑活动
  brain signal: 脑信号
  neural decoding: 神经解码
  visual cortex: 视觉皮层
  muscle: 肌肉
  flood: 洪水
  typhoon: 台风
  wildfire: 野火
  air quality: 空气质量
  solar: 太阳能 光伏
  wind power: 风电
  crop: 作物
  plant: 植物
  credit: 信贷 信用
  insurance: 保险
  hiring: 招聘
  price: 价格
  sales: 销量
  demand: 需求
  food: 食物 食品
  travel: 旅行 出行
  # The everyday words of questions
  model: 模型
  learning: 学习 学 学会 学到
  training: 训练
  retraining: 重新训练 重训练
  teach: 教 教会
  test: 测试
  knowledge: 知识
  information: 信息
  content: 内容
  task: 任务
  system: 系统
  structure: 结构
  structured: 结构化
  function: 函数
  rule: 规则
  pattern: 模式 规律
  class: 类别
  human: 人类 人 人工
  machine: 机器
  understanding: 理解 看懂 读懂 懂
  analysis: 分析
  design: 设计
  modeling: 建模
  discovery: 发现
  identify: 判断 辨别 鉴别
  distinguish: 区分 分辨
  selection: 选择 挑选 筛选 选取
  matching: 匹配
  fusion: 融合
  combine: 结合 整合
  hybrid: 混合
  unified: 统一
  general: 通用
  automatic: 自动 自动化
  autonomous: 自主
  interaction: 交互 互动
  feedback: 反馈
  behavior: 行为
  intent: 意图
  capability: 能力
  performance: 性能
  accuracy: 准确率 准确性 准确
  quality: 质量
  high-quality: 高质量 优质
  reliability: 可靠性 可靠 靠谱
  consistency: 一致性 一致 连贯
  diversity: 多样性 多样
  similarity: 相似性 相似度 相似
  distance: 距离
  difference: 差异 区别
  gap: 差距 鸿沟
  trade-off: 权衡 折中
  balance: 平衡
  error: 错误 误差 出错 犯错
  failure: 失败 失效
  correction: 纠正 纠错 修正 改正
  modify: 修改 改变 更改
  update: 更新
  outdated: 过时
  remove: 删除 去除 移除 去掉 删掉 消除 清除
  add: 添加 加入 加上
  insert: 插入 植入
  injection: 注入
  reduce: 减少 降低 削减 节省 节约
  mitigate: 缓解 减轻 抑制
  prevent: 防止 避免 阻止 预防
  protect: 保护
  preserve: 保持 保留
  improve: 改进 改善
  share: 共享 分享
  sharing data: 共享数据
  collect: 收集 采集
  create: 创建 创作 制作
  convert: 转换 转化 变成
  describe: 描述
  write: 写 撰写
  read: 阅读 读
  see: 看 观看
  look up: 查资料 查阅
  ask: 询问
  know: 知道
  unknown: 未知 不知道
  guess: 猜 猜测
  check: 检查
  trace: 追溯
  hidden: 隐藏 隐蔽
  invisible: 不可见 看不见
  mark: 标记
  repeat: 重复
  copy: 复制 抄袭
  split: 拆分 切分
  group: 分组
  allocation: 分配
  manage: 管理
  execute: 执行
  run: 运行
  follow: 遵循 遵守
  move: 搬运
  pick up: 拿起 捡起 拿
  play: 玩
  compare: 比较
  measure: 测量
  observe: 观察 观测
  imagine: 想象
  input: 输入
  output: 输出
  length: 长度
  long: 长 很长 超长
  short: 短 简短
  long-term: 长期
  large-scale: 大规模
  large: 大型 大
  small: 小型 小
  few: 少量 很少 几个
  limited: 有限
  multiple: 多个 多种 多家 多张
  single: 单个 单张 一张
  new: 新
  old: 旧
  future: 未来
  history: 历史
  dynamic: 动态
  static: 静态
  continuous: 连续
  discrete: 离散
  global: 全局
  local: 局部 本地
  multi-scale: 多尺度
  implicit: 隐式
  explicit: 显式
  iterative: 迭代
  progressive: 渐进 渐进式
  multi-step: 多步
  step: 步骤 步
  process: 过程
  complex: 复杂
  simple: 简单
  difficulty: 难度 困难 难题
  rare: 罕见 稀有
  real: 真实
  real-world: 真实世界 现实世界 现实
  virtual: 虚拟
  world: 世界
  private: 私有 私人
  open-source: 开源
  correct: 正确
  good: 好
  bad: 坏 不良
  cause: 原因 起因
  effect: 效应 影响
  together: 共同 一起 联合
  institution: 机构
  company: 公司 企业
  character: 角色 人物
  item: 物品 东西
  position: 位置
  region: 区域
  boundary: 边界
  direction: 方向
  attribute: 属性
  property: 性质
  dimension: 维度
  variable: 变量
  threshold: 阈值
  application: 应用
  scale: 规模 尺度
  size: 大小 尺寸
  stage: 阶段
  early: 早期
  active: 主动
  selective: 选择性
  refinement: 细化 精炼
  conflict: 冲突
  ambiguity: 歧义
  belief: 信念
  opinion: 观点
  evidence: 证据
  citation: 引用
  source: 来源
  report: 报告
  experiment: 实验
  empirical: 实证
  bidirectional: 双向
  inverse: 逆向 反向
  inversion: 反演
  direct: 直接
  tree: 树
  chain: 链
  block: 分块
  patch: 图像块 补丁
  channel: 通道 信道
  window: 窗口
  temperature: 温度
  mask: 遮罩
  cut: 砍掉 剪掉
  shorten: 缩短
  enlarge: 放大
  simplify: 简化
  expand: 扩大 扩充
  replace: 替换 代替 取代
  restrict: 限定
  stop: 停止 杜绝 制止
  resist: 抵抗
  expose: 暴露 揭示
  cover up: 掩盖
  mislead: 误导 愚弄
  wrong: 不对 答错
  false: 不实
  irrelevant: 无关
  important: 重要 关键
  necessary: 必要
  useful: 有用
  normal: 正常
  ordinary: 普通
  tiny: 微小 细微
  huge: 巨大 海量
  heavy: 笨重
  easy: 容易
  hard: 难
  accurate: 精确 精准
  precise: 精细
  flexible: 灵活
  natural: 自然
  smart: 智能 聪明
  professional: 专业
  original: 原始 原有 原来
  previous: 以前 先前 过去
  next: 下一个 接下来
  current: 当前
  external: 外部
  public: 公开 公共
  personal: 个人
  central: 集中 中心
  separate: 单独 分开 各自
  independent: 独立
  mutual: 相互 互相
  same: 相同 同样
  partial: 部分 一部分
  complete: 完整
  random: 任意
  numbers: 数字
  quantity: 数量
  number of steps: 步数
  count: 次数
  proportion: 比例
  average: 平均
  maximize: 最大化
  minimize: 最小化
  upload: 上传
  download: 下载
  send: 发送 传输
  exchange: 交换
  store: 保存 存放
  record: 记录
  load: 加载
  connect: 连接
  call: 调用
  activate: 启用
  assign: 指派
  choose: 决定
  explaining: 说明理由 解释原因
  reason: 理由
  basis: 依据
  principle: 原理 原则
  infer: 推测 推算
  prove: 证实
  confirm: 确认
  admit: 承认
  notice: 察觉
  recall: 回忆 召回
  rehearsal: 复习
  practice: 练习
  adjust: 调整 调节
  transform: 变换
  change: 变化
  grow: 增长
  decline: 下降
  over time: 随时间变化
  draw: 画
  speak: 说
  talk: 交谈
  sing: 唱
  walk: 走
  put: 放置
  open: 打开 开放
  build: 构建 搭建
  construct: 构造
  complete tasks: 完成任务
  work: 干活
  fulfil: 完成
  obey: 听话 服从
  like: 喜欢
  satisfaction: 满意
  wish: 意愿
  interest: 兴趣
  habit: 习惯
  attitude: 态度
  documents: 资料
  book: 书 书籍
  paragraph: 段落
  tone: 语气
  email: 邮件
  comment: 评论
  title: 标题
  topic: 主题 话题
  keyword: 关键词
  description: 说明
  requirement: 要求
  command: 命令
  thought process: 思路
  answer key: 标准答案
  clue: 线索
  detail: 细节
  appearance: 外观
  place: 地点
  unfamiliar: 陌生
  surroundings: 周围
  daily life: 日常
  team: 团队
  everyone: 大家
  parties: 多方 各方
  bank: 银行
  school: 学校
  woman: 女性
  man: 男性
  elderly: 老人
  infant: 婴儿
  trace back: 追踪来源
  owner: 所有者
  author: 作者
# Words that say nothing of a subject.
ignore: >-
  如何 怎么 怎样 怎么样 怎么办 什么 为什么 为何 哪些 哪个 哪里 有没有 是不是 是否 能不能 能否 可以 能够 应该 需要 想要
  希望 试图 尝试 请问 帮我 帮助 我们 自己 它们 他们 别人 这个 这些 那些 一个 一些 一种 一段 一下 某些 某个 特定 各种
  不同 其他 所有 每个 有关 关于 相关 对于 针对 面向 基于 根据 通过 利用 使用 采用 借助 用于 用来 作为 进行 实现 提高
  提升 增加 解决 处理 应对 得到 获得 达到 做到 使得 导致 成为 变得 出现 存在 具有 包含 没有 不要 不会 不再 不用 无需
  不能 无法 而不 以及 或者 并且 但是 同时 之间 之后 之前 以后 时候 情况 情况下 前提下 其中 里面 到底 究竟 真的 已经 更加
  更好 非常 最新 最近 目前 论文 文献 研究 工作 方法 方式 办法 技术 方案 框架 问题 领域 方面 进展 效果 结果 有效 寻找
  找到 找出 给出 大量 很多 越来越 的 地 得 了 着 过 和 与 及 或 是 在 将 把 被 让 使 给 对 从 向 到 于 以 为 而
  且 并 但 这 那 该 其 之 也 都 就 还 又 再 才 只 很 太 更 最 不 没 有 能 会 要 想 可 用 做 来 去 出 上 下
  中 里 内 时 后 前 我 你 它 个 些 等 吗 呢 吧 啊 找 变 成 性 化 式 型 器 法 者 一 少 多 别
