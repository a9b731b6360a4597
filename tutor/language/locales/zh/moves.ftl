place-empty-table = 空桌面上
place-own-hex = 它原来的格子上
place-on-top = { PIECE($under) }背上
place-beside = { PIECE($anchor) }{ $direction }边
place-further = { PIECE($anchor) }{ LIST($legs) }处
place-leg = 往{ $direction }{ SPELLED($count) }步
named-hex = { $is_star ->
    [yes] 星星
   *[no] { $letter }
}
move-pass = 停一手
move-by-missing-piece = 让{ PIECE($piece) }落在{ PIECE($anchor) }旁边
move-where = { PIECE($piece) }能去哪里？
move-place = 把{ PIECE($piece) }放在{ $place }
move-nowhere = 把{ PIECE($piece) }{ $is_relocation ->
    [yes] 搬
   *[no] 移
}到它原来的格子
move-onto = 把{ PIECE($piece) }{ $is_relocation ->
    [yes] 搬
   *[no] 移
}到{ $place }
move-to-hex = 把{ PIECE($piece) }{ $is_relocation ->
    [yes] 搬
   *[no] 移
}到{ $place }
move-to-named-hex = 把{ PIECE($piece) }{ $is_relocation ->
    [yes] 搬
   *[no] 移
}到{ $hex }处
move-place-on-named-hex = 把{ PIECE($piece) }放在{ $hex }处
move-as-label = { $move }
move-as-question = { $is_a_question ->
    [yes] { $move }
   *[no] { $move }？
}
