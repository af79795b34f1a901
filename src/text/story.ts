// The words of The Long Road's story. Loaded on demand.

export interface Passage {
  readonly heading: string;
  readonly lines: readonly string[];
}

/** By the chapter's name. */
export const CHAPTER_LINES: Readonly<Record<string, readonly string[]>> = {
  'The Shire': [
    'For years the Ring lay in a kitchen drawer, among the string and the candle ends. Then wargs came sniffing at the hedge.',
    'Only the fire of Mount Doom can melt it, and somebody has to carry it there. You shut the gate behind you.',
  ],
  'The Moors': [
    'The hedges end, and the sky gets very large. All night you hear hooves, now on one side and now on the other.',
    'Something else is out here too. It keeps to the shadows, and it stops when you stop.',
  ],
  'The Fallen City': [
    'The people left long ago, but nobody told the gates. They still rise for any foot on the right stone.',
    'The road goes in at one side and out at the other. High up, one window is not quite empty.',
  ],
  'The Mines': [
    'The miners dug until the floor was more hole than stone. One thread of daylight follows you down.',
    'You count your footsteps, to keep calm. You hear twice as many as you take.',
  ],
  'The High Pass': [
    'Up here the wind is full of ice, and the boulders lie loose. Beyond the gap the sky is red, and it is not the sunset.',
    'The thing on the ledge has given up hiding. It is not looking at you. It is looking at your pocket.',
  ],
  Mordor: [
    'Ash underfoot, ash overhead, and at last the Mountain. Your pocket drags like a full bucket.',
    'His name is Gollum. The Ring was his once, and he has walked as far as you have to get it back.',
  ],
};

export const COLLAPSE: Passage = {
  heading: 'The Mountain Falls',
  lines: [
    'The Ring is gone, and all that it held up comes down.',
    'The Mountain bursts. The black tower leans, and goes on leaning. You run.',
  ],
};

export const DAWN: Passage = {
  heading: 'Morning',
  lines: [
    'Then it is quiet. The sun comes up through the place where the Mountain was, and the ash remembers how to be a field.',
    'You think of Gollum, who was happy at the last. Your pocket weighs nothing at all.',
  ],
};

export const ROAD_HOME: Passage = {
  heading: 'The Road Home',
  lines: ['It is just as far going back, but nothing follows you.'],
};

export const HOME: Passage = {
  heading: 'Home',
  lines: ['The gate still squeaks. There is room in the kitchen drawer. Thank you for playing.'],
};

export const CREDITS: readonly (readonly [part: string, by: string])[] = [
  ['It began with', 'James Tam’s two assignments for CPSC 231, University of Calgary'],
  ['Made for this game', 'The art, the sound and the pixel font. The world is Tolkien’s, and this work is unofficial.'],
  ['Built with', 'Phaser, seedrandom, fflate, crc-32 and the Chakra Petch font'],
];
