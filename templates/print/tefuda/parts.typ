// Parts that any template may use.
#import "crests.typ": crest, emblem, pattern

// 1 for a card of 63 by 88 mm.
#let unit(game) = calc.min(
  calc.sqrt((game.width / 63mm) * (game.height / 88mm)), calc.min(game.width, game.height) / 56mm,
)

// The shades of one colour. To save ink, lines take the place of fills.
#let paints(colour, game) = {
  let colour = rgb(colour)
  let (lightness, chroma, hue, _) = oklch(colour).components()
  let shade(lightness, share) = rgb(oklch(lightness, chroma * share, hue))
  let deep = shade(calc.min(lightness, 45%), 0.85)
  let bright = if lightness > 72% { shade(68%, 1) } else { colour }
  let pale(share) = color.mix((if lightness > 85% { bright } else { colour }, share), (white, 100% - share), space: rgb)
  let shared = (deep: deep, bright: bright, frame: 0.8pt + bright, rule: 0.4pt + pale(45%))
  if game.save-ink {
    shared + (band: none, on-band: deep, tint: none, wash: none, outline: 0.5pt + bright)
  } else {
    let on-band = if lightness > 68% { luma(8%) } else { white }
    shared + (band: colour, on-band: on-band, tint: pale(10%), wash: pale(24%), outline: none)
  }
}

// tefuda reads these notes back, to warn of the card.
#let _too-small(size) = [#metadata((shrunk: calc.round(size.pt(), digits: 1)))<tefuda>]

#let _long-word = regex("[^\s\p{Han}\p{Hiragana}\p{Katakana}]{12,}")

// Fills the space that it is put in, with text of `size` or as much smaller as it takes. Below `smallest` it warns.
// Down to `unbroken`, it would rather shrink than take a second line.
#let fit(body, size: 9pt, smallest: 5.5pt, unbroken: none, align: top) = if body != none {
  block(width: 100%, height: 100%, layout(space => {
    let set-at(size) = block(width: space.width, {
      set text(size)
      show _long-word: word => context {
        if measure(word).width > space.width { word.text.clusters().map(box).join() } else { word }
      }
      body
    })
    let now = size
    if unbroken != none {
      let whole = size * 0.99 * (space.width / calc.max(1pt, measure(text(size, body)).width))
      now = calc.min(size, if whole >= unbroken { whole } else { unbroken * 1.1 })
    }
    let (set-text, height) = (none, none)
    for _ in range(40) {
      set-text = set-at(now)
      height = measure(set-text).height
      if height <= space.height or now < 0.2pt { break }
      // Height goes with about the square of the size. A smaller step than that does not overshoot.
      let next = now * calc.min(0.97, calc.pow(calc.max(0.01, space.height / height), 0.4))
      now = if now > smallest { calc.max(next, smallest) } else { next }
    }
    if now < calc.min(size, smallest) { _too-small(now) }
    // What has a size of its own does not shrink with the text.
    if height > space.height {
      set-text = scale(calc.max(0.01, space.height / height) * 100%, reflow: true, box(height: height, set-text))
    }
    block(width: space.width, height: space.height, place(left + align, set-text))
  }))
}

// Never breaks, and shrinks from `size` if it is wider than its place. Below `smallest` it warns.
#let one-line(body, size: 1em, smallest: 3.5pt) = text(size, layout(space => {
  let width = measure(body).width
  let whole = box(width: width + 0.01pt, body)
  if width <= space.width { return whole }
  let share = space.width / width
  if text.size * share < smallest { _too-small(text.size * share) }
  scale(share * 100%, reflow: true, whole)
}))

#let _bracket = regex("[(（]")

// A card's text, with its keywords in bold and its lists indented.
#let rules-text(card) = stack(spacing: 0.45em, ..card.paragraphs.map(each => {
  let is-reminder = each.keyword != "" and each.text.trim().starts-with(_bracket)
  let rest = if is-reminder { text(0.9em, fill: luma(28%), each.text) } else { each.text }
  let words = [#text(weight: "bold", each.keyword)#rest]
  if each.bullet == "" { return words }
  grid(columns: (each.depth * 0.9em, 1fr), align(right, pad(right: 0.3em, each.bullet)), words)
}))

// Fills the space that it is put in. A picture with see-through parts is shown whole, and any other is cropped.
#let picture(file) = block(width: 100%, height: 100%, clip: true, layout(space => {
  if file.see-through {
    return pad(4%, image(file.path, width: 100%, height: 100%, fit: "contain"))
  }
  let width = calc.max(space.width, space.height * file.ratio)
  let height = width / file.ratio
  // Faces are mostly above the middle.
  place(top + left, dx: (space.width - width) / 2, dy: (space.height - height) / 3, box(
    width: width, height: height, image(file.path, width: 100%, height: 100%, fit: "stretch"),
  ))
}))

// From 1 to 10 of a symbol, as on a playing card.
#let pips(symbol, count) = layout(space => {
  let pairs(..heights) = heights.pos().map(y => ((0, y), (1, y))).join()
  let middle(..heights) = heights.pos().map(y => (0.5, y))
  let (three, four) = (pairs(0, 1 / 2, 1), pairs(0, 1 / 3, 2 / 3, 1))
  let places = (
    middle(1 / 2), middle(0, 1), middle(0, 1 / 2, 1), pairs(0, 1), pairs(0, 1) + middle(1 / 2), three,
    three + middle(1 / 4), three + middle(1 / 4, 3 / 4), four + middle(1 / 2), four + middle(1 / 6, 5 / 6),
  )
  let side = calc.min(space.width / 2.7, space.height / 4.6)
  block(width: space.width, height: space.height, for (x, y) in places.at(count - 1) {
    let sign = text(side, top-edge: "bounds", bottom-edge: "bounds", symbol)
    let pip = box(width: side, height: side, align(center + horizon, sign))
    place(dx: x * (space.width - side), dy: y * (space.height - side), rotate(if y > 1 / 2 { 180deg } else { 0deg }, pip))
  })
})
