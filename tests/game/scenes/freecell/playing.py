def play(player, moves):
    for move in moves.split():
        player.scene.propose(player.position.parse_step(move))
    player.settle()
