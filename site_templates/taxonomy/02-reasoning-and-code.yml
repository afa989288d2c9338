slug: reasoning-and-code
name: Reasoning and code
name_zh: 推理与代码
topics:
  llm-reasoning:
    name: Reasoning in language models
    name_zh: 语言模型推理
    description: Eliciting, training and analysing multi-step reasoning.
    description_zh: 激发、训练和分析多步推理。
    cues: [reasoning, reasoning model, large reasoning model, LRM, LLM reasoning, reasoner]
  chain-of-thought:
    name: Chain of thought
    name_zh: 思维链
    description: Writing out intermediate steps before the answer.
    description_zh: 在给出答案之前写出中间步骤。
    cues: [chain-of-thought, CoT, tree of thought]
    hints: [reasoning trace, reasoning chain]
  efficient-reasoning:
    name: Efficient reasoning
    name_zh: 高效推理
    description: Reasoning with fewer tokens.
    description_zh: 用更少的词元完成推理。
    cues: [efficient reasoning, over-thinking, reasoning efficiency, adaptive reasoning, CoT compression,
      thinking budget, concise reasoning, reasoning compression, chain-of-thought compression, adaptive thinking]
    hints: [reasoning length]
  latent-reasoning:
    name: Latent reasoning
    name_zh: 隐式推理
    description: Reasoning in hidden states rather than in words.
    description_zh: 在隐状态中而非用文字推理。
    cues: [latent reasoning, implicit reasoning, continuous thought, latent thought, latent chain-of-thought,
      latent CoT, latent space reasoning, looped transformer, continuous chain-of-thought, recurrent depth]
  test-time-scaling:
    name: Test-time scaling
    name_zh: 测试时扩展
    description: Spending more computation on a question to answer it better.
    description_zh: 为一个问题投入更多计算，以得到更好的回答。
    cues: [test-time scaling, test-time compute, inference-time scaling, inference-time compute, inference scaling,
      best-of-n, test-time computation]
    hints: [majority voting]
    related: [self-consistency, parallel thinking]
  rl-for-language-models:
    name: Reinforcement learning for language models
    name_zh: 语言模型强化学习
    description: Training language models on verifiable rewards, with GRPO and its relatives.
    description_zh: 用 GRPO 等方法，以可验证的奖励训练语言模型。
    cues: [RLVR, verifiable reward, GRPO, group relative policy optimization, reinforcement fine-tuning,
      RL fine-tuning, RL post-training, reinforcement learning fine-tuning, agentic reinforcement learning,
      agentic RL]
  mathematical-reasoning:
    name: Mathematical reasoning
    name_zh: 数学推理
    description: Solving mathematical problems.
    description_zh: 求解数学问题。
    cues: [mathematical reasoning, math reasoning, math, mathematical problem, olympiad, geometry problem]
    hints: [arithmetic]
    related: [mathematics, AIME, mathematical]
  theorem-proving:
    name: Theorem proving
    name_zh: 定理证明
    description: Writing and checking formal statements and proofs.
    description_zh: 编写和检验形式化命题与证明。
    cues: [theorem proving, theorem prover, auto-formalization, Lean 4, formal proof, formal mathematics,
      formal reasoning, proof assistant, prover]
    hints: [Lean]
    related: [formal verification, formal method, program verification, model checking, formalization]
  logical-reasoning:
    name: Logical and abstract reasoning
    name_zh: 逻辑与抽象推理
    description: Deduction, induction, puzzles and algorithmic tasks.
    description_zh: 演绎、归纳、谜题与算法任务。
    cues: [logical reasoning, deductive reasoning, inductive reasoning, abductive reasoning, abstract reasoning,
      algorithmic reasoning, ARC-AGI, analogical reasoning, common-sense reasoning, commonsense, first-order logic]
    hints: [puzzle]
  neurosymbolic:
    name: Neurosymbolic methods
    name_zh: 神经符号方法
    description: Joining neural networks with logic, rules and programs.
    description_zh: 把神经网络与逻辑、规则和程序相结合。
    cues: [neuro-symbolic, neural-symbolic, symbolic reasoning, logic programming, automata, answer set programming,
      knowledge compilation]
    related: [knowledge representation, temporal logic, rule learning]
  self-improvement:
    name: Self-improvement
    name_zh: 自我改进
    description: Models that correct, critique or train themselves.
    description_zh: 能自我纠错、自我评价或自我训练的模型。
    cues: [self-improvement, self-improving, self-correction, self-reflection, self-evolving, self-evolution,
      self-refinement, self-play, self-verification, self-rewarding, self-critique, self-improve, self-evolve,
      self-correct, self-correcting]
  code-generation:
    name: Code generation
    name_zh: 代码生成
    description: Writing and understanding programs.
    description_zh: 编写和理解程序。
    cues: [code generation, program synthesis, code LLM, code completion, code reasoning, code model,
      competitive programming, code understanding, code translation, code language model, code synthesis]
    hints: [coding, programming language, source code]
    related: [code, programming]
    except: [predictive coding, sparse coding, neural coding, entropy coding, video coding, efficient coding,
      rate coding, temporal coding, source coding, population coding]
  software-engineering:
    name: Software engineering
    name_zh: 软件工程
    description: Fixing, testing and maintaining real code bases.
    description_zh: 修复、测试和维护真实的代码库。
    cues: [software engineering, SWE-bench, coding agent, code agent, program repair, repository-level, unit test,
      software development, issue resolution, test generation, code review, SWE, software testing]
  table-reasoning:
    name: Tables and text-to-SQL
    name_zh: 表格理解与文本转SQL
    description: Answering questions over tables and databases.
    description_zh: 基于表格和数据库回答问题。
    cues: [text-to-SQL, SQL, NL2SQL, Text2SQL, table reasoning, table question answering, table understanding,
      tabular reasoning, spreadsheet, semantic parsing]
