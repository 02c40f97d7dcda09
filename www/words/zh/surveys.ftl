### The surveys of real people. `names` has the choices in order, with commas between.

films-women =
    .name = 星球大战：女性
    .question = 你看过哪几部《星球大战》电影？
    .who = { $count } 位女性
    .names = 第 1 部,第 2 部,第 3 部,第 4 部,第 5 部,第 6 部

films-men =
    .name = 星球大战：男性
    .question = 你看过哪几部《星球大战》电影？
    .who = { $count } 位男性
    .names = 第 1 部,第 2 部,第 3 部,第 4 部,第 5 部,第 6 部

films-over-60 =
    .name = 星球大战：60 岁以上
    .question = 你看过哪几部《星球大战》电影？
    .who = { $count } 位 60 岁以上的受访者
    .names = 第 1 部,第 2 部,第 3 部,第 4 部,第 5 部,第 6 部

films-under-30 =
    .name = 星球大战：30 岁以下
    .question = 你看过哪几部《星球大战》电影？
    .who = { $count } 位 30 岁以下的受访者
    .names = 第 1 部,第 2 部,第 3 部,第 4 部,第 5 部,第 6 部

midwest =
    .name = 美国中西部
    .question = 下面哪些州属于美国中西部？
    .who = { $count } 位受访者
    .names = 堪萨斯 (KS),密歇根 (MI),明尼苏达 (MN),密苏里 (MO),内布拉斯加 (NE),俄亥俄 (OH),南达科他 (SD),威斯康星 (WI)

pies =
    .name = 感恩节的派
    .question = 你家的感恩节晚餐上有哪些派？
    .who = { $count } 位受访者
    .names = 南瓜,苹果,碧根果,红薯,巧克力
