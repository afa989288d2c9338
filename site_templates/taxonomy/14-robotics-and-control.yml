slug: robotics-and-control
name: Robotics and control
name_zh: 机器人与控制
topics:
  robot-learning:
    name: Robot learning
    name_zh: 机器人学习
    description: Robots that learn to perceive and act.
    description_zh: 学习感知和行动的机器人。
    cues: [robot, robotics, robotic, robot learning, sim-to-real, Sim2Real]
    related: [manipulation task, VLA]
  manipulation:
    name: Robot manipulation
    name_zh: 机器人操作
    description: Grasping and handling objects.
    description_zh: 抓取和操作物体。
    cues: [robot manipulation, robotic manipulation, manipulation, grasping, dexterous, bimanual, visuo-motor,
      tactile, manipulator, gripper]
    hints: [grasp]
    except: [image manipulation, manipulation detection, manipulation localization]
    needs: [robot, robotic, embodied, grasp, grasping, dexterous, policy, gripper, manipulator, tactile, bimanual,
      VLA]
  vision-language-action:
    name: Vision-language-action models
    name_zh: 视觉语言动作模型
    description: Generalist policies that turn images and instructions into actions.
    description_zh: 把图像和指令转化为动作的通用策略。
    cues: [vision-language-action, VLA, generalist robot policy]
    related: [latent action, robot foundation model]
  embodied-ai:
    name: Embodied AI
    name_zh: 具身智能
    description: Agents with a body in a real or simulated world.
    description_zh: 在真实或模拟世界中拥有身体的智能体。
    cues: [embodied, embodied AI, embodied agent]
    hints: [Minecraft]
    related: [affordance]
  navigation:
    name: Navigation and mapping
    name_zh: 导航与建图
    description: Knowing where one is and finding the way.
    description_zh: 确定自身位置并找到路径。
    cues: [navigation, SLAM, VLN, odometry, motion planning, path planning, path finding, mobile robot,
      collision avoidance]
    except: [web navigation, GUI navigation]
  locomotion:
    name: Locomotion and humanoids
    name_zh: 运动控制与人形机器人
    description: Walking, running and whole-body control.
    description_zh: 行走、奔跑与全身控制。
    cues: [locomotion, humanoid, quadruped, legged, whole-body control, quadrupedal, bipedal, exoskeleton]
  aerial-robots:
    name: Drones and robot teams
    name_zh: 无人机与多机器人
    description: Flying robots, and robots that work in groups.
    description_zh: 飞行机器人，以及群体协作的机器人。
    cues: [UAV, drone, quadrotor, multi-robot, aerial vehicle, swarm, aerial robot]
    except: [particle swarm]
  autonomous-driving:
    name: Autonomous driving
    name_zh: 自动驾驶
    description: Perception, prediction and planning for vehicles.
    description_zh: 车辆的感知、预测与规划。
    cues: [autonomous driving, self-driving, autonomous vehicle, motion forecasting, end-to-end driving,
      collaborative perception, BEV, driving scene, driving scenario, driving policy]
    hints: [driving]
    related: [trajectory prediction, bird's-eye view]
  trajectory-prediction:
    name: Trajectory prediction
    name_zh: 轨迹预测
    description: Foreseeing where vehicles and people will go.
    description_zh: 预测车辆和行人的去向。
    cues: [trajectory prediction, motion forecasting, trajectory forecasting, motion prediction, human mobility]
  control:
    name: Control theory
    name_zh: 控制理论
    description: Optimal, predictive and provably stable control.
    description_zh: 最优控制、预测控制和可证明稳定的控制。
    cues: [optimal control, model predictive control, control theory, MPC, Lyapunov, control barrier function, LQR,
      feedback control, linear quadratic, adaptive control, trajectory optimization, impedance control]
