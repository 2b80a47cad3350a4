package meaning

import (
	"fmt"
	"strings"
	"testing"
)

func TestNamesOfColoursHaveTheirInk(t *testing.T) {
	for want, names := range map[string]string{
		"#e5332a": "red,Rot,ROUGE,rojo,rojas,piros,vörös,rosso,rosse,vermelha,rood,rode,czerwony,czerwone,der rote Apfel,dunkelrot,red!",
		"#2476e3": "blue,blaues,bleue,azules,kék,világoskék,blu,blauwe,niebieski,niebieskie,light blue,sky-blue,jasnoniebieski",
		"#1c8d3f": "green,grün,gru\u0308n,gruen,vertes,verde,zöld,groene,zielona",
		"#ffd900": "yellow,gelb,jaune,amarillo,sárga,citromsárga,gialli,amarelo,geel,żółty",
		"#ea6f00": "orange,naranja,narancssárga,arancione,cor de laranja,oranje,pomarańczowy",
		"#9a55e0": "purple,violett,violette,morado,lila,viola,roxo,paars,fioletowy",
		"#f0559b": "pink,rosa,rose,rózsaszín,cor-de-rosa,roze,różowy",
		"#8b5a2b": "brown,braun,marron,marrón,barna,marrone,castanho,marrom,bruin,brązowy",
		"#000000": "black,schwarz,noire,negro,fekete,nero,preto,zwart,czarny,black and white,rot-grün",
		"#ffffff": "white,weiß,WEISS,blanche,blanco,fehér,bianchi,branco,wit,biały",
		"#808080": "grey,gray,grau,grise,szürke,grigio,cinzento,grijs,szary",
		"#c79a00": "gold,or,doré,złoty",
		"":        "so,carrot,Brot,doctor,yes or no,dinner,redo,Grünkohl,7,猫",
	} {
		for name := range strings.SplitSeq(names, ",") {
			if rgb, named := Colour(name); named != (want != "") || named && fmt.Sprintf("#%06x", rgb) != want {
				t.Errorf("%s names a colour: %v, %06x; want %q", name, named, rgb, want)
			}
		}
	}
}
