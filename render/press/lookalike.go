package press

import (
	"slices"
	"strings"

	"github.com/deckpress/deckpress/assets"
)

// lookalikes holds, by an icon's name, the emoji and the other English words
// that players would match with it.
var lookalikes = func() map[string][]string {
	byIcon := make(map[string][]string)
	for entry := range strings.SplitSeq(lookalikeTable, ",") {
		fields := strings.Fields(entry)
		byIcon[fields[0]] = fields[1:]
	}
	return byIcon
}()

const lookalikeTable = `
	cat 🐱 🐈 😺 😸 😹 😻 😼 😽 🙀 😿 😾 kitten kitty, key 🔑 🗝, apple 🍎 🍏, anchor ⚓, tree 🌳 🌲 🌴 🎄, snowman ⛄ ☃,
	umbrella ☂ ☔ 🌂 ⛱, fish 🐟 🐠 🐡 goldfish, car 🚗 🚘 🚙 🚕 🚓 🏎, butterfly 🦋, pencil ✏ ✎ 📝, moon 🌙 🌛 🌜 🌝 🌕 ☾ ☽,
	carrot 🥕, sun ☀ 🌞 ☼, guitar 🎸, house 🏠 🏡 home, frog 🐸 toad, scissors ✂,
	heart ❤ ♥ ♡ 💙 💚 💛 💜 🧡 🖤 🤍 🤎 🩷 💖 💗 💓 💕, rocket 🚀, banana 🍌, glasses 👓 🕶 spectacles sunglasses,
	mushroom 🍄 toadstool, owl 🦉, crown 👑, snail 🐌, ice-cream 🍦 🍨 icecream, ladybird 🐞 ladybug,
	boat ⛵ 🚤 🚢 🛥 ship sailboat yacht, flower 🌸 🌼 🌺 🌻 🌷 🌹 ✿ daisy, elephant 🐘, star ⭐ 🌟 ★ ☆, hammer 🔨, balloon 🎈,
	turtle 🐢 tortoise, clock ⏰ 🕰 🕐 🕒, cactus 🌵, bicycle 🚲 🚴 bike, pig 🐷 🐖 piglet, candle 🕯, camera 📷 📸, octopus 🐙,
	dice 🎲, sock 🧦, rainbow 🌈, robot 🤖, cup ☕ 🍵 mug, lightning ⚡ 🌩, plane ✈ 🛩 🛫 🛬 aeroplane airplane, grapes 🍇 grape,
	ghost 👻, ladder 🪜, penguin 🐧, drum 🥁, snake 🐍, gift 🎁 present, leaf 🍃 🍂 🍁 leaves, bee 🐝 bumblebee,
	train 🚂 🚆 🚄 🚅 locomotive, pizza 🍕, hat 🎩 👒, whale 🐳 🐋, strawberry 🍓 strawberries, spider 🕷, bone 🦴, lion 🦁,
	book 📖 📕 📗 📘 📙 📚, cloud ☁ 🌧, trumpet 🎺, crab 🦀, cake 🎂 🍰 🧁, boot 👢 🥾, dinosaur 🦕 🦖 dino, bulb 💡 lightbulb,
	pineapple 🍍, tent ⛺ 🏕, rabbit 🐰 🐇 bunny hare, bell 🔔, fire 🔥 flame, duck 🦆 duckling, cheese 🧀, watermelon 🍉 melon,
	castle 🏰 🏯, giraffe 🦒, spoon 🥄, ball ⚽ 🏀 🏐 ⚾ football, snowflake ❄, dog 🐶 🐕 🐩 puppy puppies, magnet 🧲, tractor 🚜,
	cherries 🍒 cherry, envelope ✉ 💌 📧, mouse 🐭 🐁 🐀 mice, sword 🗡 ⚔, teapot 🫖, eye 👁 👀, helicopter 🚁, pumpkin 🎃, chair 🪑,
	horse 🐴 🐎 pony foal, padlock 🔒 🔓 🔐 lock, feather 🪶, burger 🍔 hamburger, bat 🦇, shirt 👕 👔, volcano 🌋, toothbrush 🪥,
	monkey 🐵 🐒 🙈 🙉 🙊, diamond 💎 gem, bucket 🪣, corn 🌽 maize, hand ✋ 🖐 🤚 👋, hedgehog 🦔, telephone ☎ 📞 phone,
	flag 🚩 🏁 🏳 🏴, doughnut 🍩 donut, sheep 🐑 🐏 lamb, saw 🪚, ring 💍, bus 🚌 🚍, shell 🐚 seashell, paintbrush 🖌 brush,
	bear 🐻 🧸 teddy, egg 🥚 🍳, trophy 🏆, crocodile 🐊 alligator, lollipop 🍭 lolly, kite 🪁, cow 🐮 🐄 calf, fork 🍴,
	planet 🪐 saturn, bed 🛏 🛌, skateboard 🛹, broom 🧹, tooth 🦷 teeth, piano 🎹, pear 🍐, backpack 🎒 rucksack, axe 🪓,
	bottle 🍾 🍼, comb 🪮, bread 🍞 🥖 loaf, tap 🚰 faucet, kangaroo 🦘, trousers 👖 jeans pants, microphone 🎤 🎙,
	arrow ➡ ⬅ ⬆ ⬇ → ← ↑ ↓, camel 🐪 🐫, door 🚪, hourglass ⌛ ⏳, bath 🛁 🛀 bathtub, lips 👄 💋 mouth, scooter 🛴, acorn 🌰,
	television 📺 tv, squirrel 🐿, dress 👗, spade shovel, skull 💀 ☠, popcorn 🍿, wheel 🛞, headphones 🎧, basket 🧺, bow 🎀,
	alien 👽 👾, foot 🦶 👣 feet, clown 🤡, telescope 🔭, pretzel 🥨, puzzle 🧩 jigsaw, toilet 🚽, caterpillar 🐛, ruler 📏, map 🗺,
	frying-pan 🍳 pan, battery 🔋, bridge 🌉, mermaid 🧜, parachute 🪂, torch 🔦 flashlight, traffic-light 🚦 🚥,
	computer 💻 🖥 laptop, pram stroller, note 🎵 🎶 ♪ ♫, paperclip 📎 🖇, slide 🛝, digger excavator`

// Synonyms gives the other English words, and the emoji, that people use for an icon.
func Synonyms(icon assets.Icon) []string { return slices.Clone(lookalikes[icon.Name]) }
