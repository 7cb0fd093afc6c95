# Yukimaru: lose all four and the game is lost.
format: 2
game: yandere
cards:
  - name: Oblivious Yukimaru
    label: {ja: 鈍感ゆきまる}
    type: yukimaru
    defence: 2
    skill_name: {en: "Sorry, What?", ja: え、なんて？}
    status: {en: Hasn't noticed, ja: 気づいていない}
    flavour:
      en: Everyone is so friendly here.
      ja: みんな親切だなあ。
    serial: TF-038
    rarity: C

  - name: Sprinting Yukimaru
    label: {ja: 全力疾走ゆきまる}
    type: yukimaru
    defence: 2
    skill_name: {en: Back Stairs, ja: 非常階段}
    status: {en: Late for something, ja: 急用あり}
    flavour:
      en: Can't stop! Dentist!
      ja: ごめん、歯医者！
    serial: TF-039
    rarity: C
    skills: |
      after defend this:
        if random(coin) == heads: this gets defence +2 until attack ends

  - name: Apologetic Yukimaru
    label: {ja: 平謝りゆきまる}
    type: yukimaru
    defence: 1
    skill_name: {en: Deep Bow, ja: 最敬礼}
    status: {en: Very sorry, ja: 反省中}
    flavour:
      en: Whatever it was, I won't do it again.
      ja: 何のことか分からないけど、もうしません。
    serial: TF-040
    rarity: U
    skills: |
      after defend your.yukimaru_zone: attacker gets attack -1 until attack ends

  - name: Cornered Yukimaru
    label: {ja: 背水のゆきまる}
    type: yukimaru
    defence: 1
    skill_name: {en: Last Stand, ja: 土俵際}
    status: {en: Out of excuses, ja: 言い訳切れ}
    flavour:
      en: Can we talk about this?
      ja: 話せばわかる。
    serial: TF-041
    rarity: R
    skills: |
      after defend this if count(your.yukimaru_zone) == 1: this gets defence +2 until attack ends
