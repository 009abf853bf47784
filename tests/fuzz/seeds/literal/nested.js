const level = [ /* a */
  [0, 1.5f, "2"], // top
  (0, -1, true), --[[ b ]]
];
