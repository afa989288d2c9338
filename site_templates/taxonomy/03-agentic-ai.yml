slug: agentic-ai
name: Agents
name_zh: 智能体
topics:
  llm-agents:
    name: LLM agents
    name_zh: 大模型智能体
    description: Language models that act, over many steps, towards a goal.
    description_zh: 为达成目标而多步行动的语言模型。
    cues: [LLM agent, agent, agentic, language agent, AI agent, LLM-based agent, autonomous agent,
      language model agent]
    except: [multi-agent reinforcement learning, multi-agent RL, reinforcement learning agent, RL agent, single-agent]
  multi-agent-systems:
    name: Multi-agent systems
    name_zh: 多智能体系统
    description: Several agents that cooperate, debate or compete.
    description_zh: 多个智能体之间的合作、辩论或竞争。
    cues: [multi-agent, multi-agent system, multi-agent collaboration, multi-agent debate, agent collaboration,
      multi-LLM]
  tool-use:
    name: Tool use
    name_zh: 工具使用
    description: Calling functions, programs and services.
    description_zh: 调用函数、程序和服务。
    cues: [tool use, tool calling, function calling, tool learning, tool-integrated, tool-augmented,
      model context protocol, MCP, tool-using, tool usage, tool call, tool invocation, tool-learning, tool retrieval,
      tool selection]
    related: [tool]
  gui-agents:
    name: GUI and web agents
    name_zh: 图形界面与网页智能体
    description: Agents that operate browsers, desktops and phones.
    description_zh: 操作浏览器、电脑桌面和手机的智能体。
    cues: [GUI agent, GUI, web agent, computer-use, mobile agent, web navigation, graphical user interface,
      browser agent, GUI grounding, web automation]
    related: [WebArena, OSWorld]
  search-agents:
    name: Search and research agents
    name_zh: 搜索与深度研究智能体
    description: Agents that look things up and write reports.
    description_zh: 查找资料并撰写报告的智能体。
    cues: [deep research, search agent, deep search, agentic search, information seeking, research agent, web search,
      agentic RAG]
  agent-memory:
    name: Agent memory
    name_zh: 智能体记忆
    description: Storing and recalling experience across turns and tasks.
    description_zh: 跨轮次、跨任务地保存和调用经验。
    cues: [agent memory, long-term memory, memory system, episodic memory, memory-augmented, memory mechanism,
      agentic memory, external memory, memory management, memory agent]
    related: [working memory, memory]
  planning:
    name: Planning
    name_zh: 规划
    description: Looking ahead to choose a sequence of actions.
    description_zh: 通过前瞻来选择一系列动作。
    cues: [planning, planner, PDDL]
    hints: [plan]
  tree-search:
    name: Tree search
    name_zh: 树搜索
    description: Monte Carlo tree search and other guided search.
    description_zh: 蒙特卡洛树搜索及其他有引导的搜索。
    cues: [Monte Carlo tree search, MCTS, tree search, heuristic search, AlphaZero, MuZero]
  automated-science:
    name: Automated research
    name_zh: 自动化科研
    description: Systems that form hypotheses, run experiments or review papers.
    description_zh: 能提出假设、开展实验或评审论文的系统。
    cues: [scientific discovery, AI scientist, hypothesis generation, peer review, automated research,
      research automation, idea generation, scientific reasoning, machine learning engineering, data science agent,
      scientific literature, algorithm discovery]
  social-simulation:
    name: Social behaviour and simulation
    name_zh: 社会行为与模拟
    description: Theory of mind, negotiation and simulated societies.
    description_zh: 心智理论、谈判与社会模拟。
    cues: [social simulation, theory of mind, social intelligence, agent-based modeling, user simulation,
      social reasoning, negotiation, persuasion, social dilemma, social interaction, social agent]
  role-play:
    name: Personas and role play
    name_zh: 角色扮演与人格
    description: Models that take on a character or personality.
    description_zh: 扮演特定角色或具有特定性格的模型。
    cues: [role-playing, role-play, persona, personality]
  human-ai-interaction:
    name: Human-AI interaction
    name_zh: 人机交互
    description: People and models working together.
    description_zh: 人与模型协同工作。
    cues: [human-AI, human-in-the-loop, human-computer interaction, human-agent, HCI, human-centered,
      human-robot interaction, human-machine, human-robot collaboration]
    related: [user study]
