return require("qipai.core").doudizhu()
