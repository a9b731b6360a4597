turning-title = { $idea ->
    [self-pin] 牵制了自己的棋子
    [crowded-queen] 挤住了自己的蜂后
    [released-pin] 放走了一枚棋子
    [eased-attack] 给对方蜂后留了空间
    [allowed-pin] 给了对手牵制的机会
    [allowed-cover] 给了对手压住的机会
    [missed-pin] 错过牵制的机会
    [missed-cover] 错过压住的机会
    [missed-escape] 没给自己的蜂后腾空间
    [missed-attack] 错过进攻的机会
    [missed-release] 没解救动不了的棋子
   *[missed-placement] 把棋子留在了手中
}
turning-estimate = 教练估计，这个失误会让{ SIDE($side) }每100盘少赢约{ $wins }盘。
turning-unexplained = 教练找不到简单的理由来说明为什么另一步更好。
turning-none = 教练在{ SIDE($side) }的走法里没发现疑似失误。
turning-fact-on-piece = { $idea ->
    [self-pin] 这步牵制了{ PIECE($piece) }。
    [released-pin] 这步解放了{ PIECE($piece) }。
    [allowed-pin] 这步之后，{ PIECE($piece) }可能被牵制。
    [allowed-cover] 这步之后，{ PIECE($piece) }可能被压住。
    [missed-pin] 更好的那步能牵制{ PIECE($piece) }。
    [missed-cover] 更好的那步能压住{ PIECE($piece) }。
    [missed-release] 更好的那步能解放{ PIECE($piece) }。
   *[missed-placement] 更好的那步让{ PIECE($piece) }上场。
}
turning-lasting-self-pin = 这步牵制了{ PIECE($piece) }，它后来再也没动过。
turning-fact-on-queen = { $idea ->
    [crowded-queen] 这步挤住了{ PIECE($queen) }，她的六面被占了{ SPELLED($sides) }面。
    [eased-attack] 这步给了{ PIECE($queen) }更多空间，她的六面只被占了{ SPELLED($sides) }面。
    [missed-escape] 更好的那步给{ PIECE($queen) }更多空间，她的六面只被占{ SPELLED($sides) }面。
   *[missed-attack] 更好的那步逼近{ PIECE($queen) }，她的六面会被占{ SPELLED($sides) }面。
}
turning-legend-played = { PIECE($piece) }走到了这里
turning-legend-better = { PIECE($piece) }在这里看起来更好
turning-legend-both = { PIECE($played) }走到了这里，而{ PIECE($better) }在这里看起来更好
turning-legend-source = 一步棋从这里出发
