# Yukimaru: lose all four and the game is lost.
format: 1
game: yandere
cards:
  - name: Oblivious Yukimaru
    label: {ja: 鈍感ゆきまる}
    type: yukimaru
    defence: 2
    skill_name: Sorry, What?
    text: No skill.
    status: Hasn't noticed
    flavour: Everyone is so friendly here.
    serial: TF-038
    rarity: C

  - name: Sprinting Yukimaru
    label: {ja: 全力疾走ゆきまる}
    type: yukimaru
    defence: 2
    skill_name: Back Stairs
    text: When it is attacked, toss a coin. On heads it gets +2 defence for the battle.
    status: Late for something
    flavour: Can't stop! Dentist!
    serial: TF-039
    rarity: C
    skills: |
      after defend this:
        if random(coin) == heads: this gets defence +2 until attack ends

  - name: Apologetic Yukimaru
    label: {ja: 平謝りゆきまる}
    type: yukimaru
    defence: 1
    skill_name: Deep Bow
    text: When any of your yukimaru is attacked, the attacker gets -1 attack for the battle. Copies do not stack.
    status: Very sorry
    flavour: Whatever it was, I won't do it again.
    serial: TF-040
    rarity: U
    skills: |
      after defend your.yukimaru_zone: attacker gets attack -1 until attack ends

  - name: Cornered Yukimaru
    label: {ja: 背水のゆきまる}
    type: yukimaru
    defence: 1
    skill_name: Last Stand
    text: When it is attacked as your last yukimaru, it gets +2 defence for the battle.
    status: Out of excuses
    flavour: Can we talk about this?
    serial: TF-041
    rarity: R
    skills: |
      after defend this if count(your.yukimaru_zone) == 1: this gets defence +2 until attack ends
