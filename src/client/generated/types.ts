// `npm run generate` writes this from the schema. Do not edit it.

/** Exactly one of the fields of `T`. */
export type OneOf<T> = { [K in keyof T]: Pick<T, K> & { readonly [Other in Exclude<keyof T, K>]?: never } }[keyof T];

/** The types of each rule set, by its id. */
export interface RuleSets {
readonly "cwb": {
readonly field: "cwb";
readonly view: CwbView;
readonly actions: CwbActionInputFields;
readonly choices: CwbChoices;
readonly events: {
  readonly "cwb.setUpBegan": CwbSetUpBegan;
  readonly "cwb.setUpEnded": CwbSetUpEnded;
  readonly "cwb.phaseBegan": CwbPhaseBegan;
  readonly "cwb.stacksSeen": CwbStacksSeen;
  readonly "cwb.stacksSighted": CwbStacksSighted;
  readonly "cwb.destructionSeen": CwbDestructionSeen;
  readonly "cwb.choiceAwaited": CwbChoiceAwaited;
  readonly "cwb.choiceOffered": CwbChoiceOffered;
  readonly "cwb.resolutionPaused": CwbResolutionPaused;
  readonly "cwb.choiceMade": CwbChoiceMade;
  readonly "cwb.defensiveFireAsked": CwbDefensiveFireAsked;
  readonly "cwb.standingOrdersSet": CwbStandingOrdersSet;
  readonly "cwb.seatFinished": CwbSeatFinished;
  readonly "cwb.seatRecalled": CwbSeatRecalled;
  readonly "cwb.variantsChosen": CwbVariantsChosen;
  readonly "cwb.specialRuleApplied": CwbSpecialRuleApplied;
  readonly "cwb.bridgeTried": CwbBridgeTried;
  readonly "cwb.bridgeChanged": CwbBridgeChanged;
  readonly "cwb.battleDecided": CwbBattleDecided;
  readonly "cwb.mustered": CwbMustered;
  readonly "cwb.piecesPlaced": CwbPiecesPlaced;
  readonly "cwb.piecesRemoved": CwbPiecesRemoved;
  readonly "cwb.moved": CwbMoved;
  readonly "cwb.faced": CwbFaced;
  readonly "cwb.restacked": CwbRestacked;
  readonly "cwb.formationChanged": CwbFormationChanged;
  readonly "cwb.forceMarched": CwbForceMarched;
  readonly "cwb.moraleChanged": CwbMoraleChanged;
  readonly "cwb.ammunitionChanged": CwbAmmunitionChanged;
  readonly "cwb.gunPointsChanged": CwbGunPointsChanged;
  readonly "cwb.loadChanged": CwbLoadChanged;
  readonly "cwb.recoveryMarked": CwbRecoveryMarked;
  readonly "cwb.reformingMarked": CwbReformingMarked;
  readonly "cwb.radiusTested": CwbRadiusTested;
  readonly "cwb.stackingTested": CwbStackingTested;
  readonly "cwb.reinforcementsDue": CwbReinforcementsDue;
  readonly "cwb.entered": CwbEntered;
  readonly "cwb.targetChosen": CwbTargetChosen;
  readonly "cwb.fireHeld": CwbFireHeld;
  readonly "cwb.firePointsCounted": CwbFirePointsCounted;
  readonly "cwb.fired": CwbFired;
  readonly "cwb.casualtiesCounted": CwbCasualtiesCounted;
  readonly "cwb.casualtiesTaken": CwbCasualtiesTaken;
  readonly "cwb.brigadeWrecked": CwbBrigadeWrecked;
  readonly "cwb.straggled": CwbStraggled;
  readonly "cwb.stragglersRecovered": CwbStragglersRecovered;
  readonly "cwb.leaderChecked": CwbLeaderChecked;
  readonly "cwb.gunLossChecked": CwbGunLossChecked;
  readonly "cwb.moraleRolled": CwbMoraleRolled;
  readonly "cwb.moraleChecked": CwbMoraleChecked;
  readonly "cwb.groundHeld": CwbGroundHeld;
  readonly "cwb.rallyRolled": CwbRallyRolled;
  readonly "cwb.closeCombatBegan": CwbCloseCombatBegan;
  readonly "cwb.oddsWeighed": CwbOddsWeighed;
  readonly "cwb.closeCombatDecided": CwbCloseCombatDecided;
  readonly "cwb.orderWritten": CwbOrderWritten;
  readonly "cwb.orderProgressed": CwbOrderProgressed;
  readonly "cwb.commandChanged": CwbCommandChanged;
  readonly "cwb.commandNoted": CwbCommandNoted;
  readonly "cwb.staffChanged": CwbStaffChanged;
  readonly "cwb.initiativeRolled": CwbInitiativeRolled;
  readonly "cwb.stoppageChecked": CwbStoppageChecked;
  readonly "cwb.looseCannon": CwbLooseCannon;
  readonly "cwb.obedienceNoted": CwbObedienceNoted;
  readonly "cwb.stationTaken": CwbStationTaken;
  readonly "cwb.advanceNoted": CwbAdvanceNoted;
  readonly "cwb.armyStatusChanged": CwbArmyStatusChanged;
  readonly "cwb.panicDemanded": CwbPanicDemanded;
  readonly "cwb.panicRolled": CwbPanicRolled;
};
readonly questions: {
/** The battlefield. */
readonly map: { readonly args: { readonly [field: string]: never }; readonly answer: CwbMap };
/** Both armies' counters, whether or not this scenario uses them. */
readonly forces: { readonly args: { readonly [field: string]: never }; readonly answer: ReadonlyArray<CwbCounter> };
/** What to call every piece and command that a view can hold. Only a new detachment of guns adds to it. */
readonly names: { readonly args: { readonly [field: string]: never }; readonly answer: ReadonlyArray<CwbName> };
/** The scenario's turn track. */
readonly turns: { readonly args: { readonly [field: string]: never }; readonly answer: ReadonlyArray<CwbTurn> };
/** Where pieces can end a move now. For reinforcements, where `enter` can take them. */
readonly reach: { readonly args: {
  /** Pieces in one hex, which move together. */
  readonly pieces: ReadonlyArray<string>;
  /** For reinforcements: where they enter. By default their entry hex. */
  readonly enterAt?: string | null;
  /** For reinforcements. By default column, mounted or limbered. */
  readonly formation?: CwbFormation | null;
  /** Pay no road rates, so as to be free to stack with columns that did. */
  readonly offRoad?: boolean | null;
  /** Also list the full hexes in which a move may pause, as when two brigades change places. */
  readonly overstacking?: boolean | null;
  /** Also give each hex's `facing` and `frontFacings`. */
  readonly facings?: boolean | null;
  /** Only those that cost the first unit no more than this. */
  readonly within?: number | null;
  /** A hex or place to measure `remaining` to. */
  readonly toward?: string | null;
  /** For the referee: whose question it is. A side can ask only its own. */
  readonly side?: Side | null;
}; readonly answer: ReadonlyArray<CwbReachable> };
/** The legal actions of one piece. */
readonly offers: { readonly args: {
  /** Its id. */
  readonly piece: string;
  /** Only this kind of action. */
  readonly kind?: string | null;
  /** For the referee: whose question it is. A side can ask only its own. */
  readonly side?: Side | null;
}; readonly answer: ReadonlyArray<CwbOffer> };
/** What can be fired at. */
readonly targets: { readonly args: {
  /** By default, every unit. */
  readonly firers?: ReadonlyArray<string> | null;
  /** For the referee: whose question it is. A side can ask only its own. */
  readonly side?: Side | null;
}; readonly answer: ReadonlyArray<CwbTarget> };
/** The hexes that a unit could fire into, by its arc, range and line of sight, once in line or unlimbered. */
readonly fieldOfFire: { readonly args: {
  /** Its id. */
  readonly piece: string;
  /** Where it would stand. By default, where it does. */
  readonly hex?: string | null;
  /** The way that it would face. By default, as it does. */
  readonly facing?: CwbDirection | null;
  /** For the referee: whose question it is. A side can ask only its own. */
  readonly side?: Side | null;
}; readonly answer: ReadonlyArray<string> };
/** Whether there is a line of fire between two hexes, as far as the viewer knows who stands between. */
readonly sight: { readonly args: {
  /** The firer's hex. */
  readonly from: string;
  /** The target's hex. */
  readonly to: string;
  /** For the referee: whose question it is. A side can ask only its own. */
  readonly side?: Side | null;
}; readonly answer: CwbSight };
/** Double-blind: the hexes in which a side would not see an enemy stack. In other games there are none. */
readonly fog: { readonly args: {
  /** For the referee: whose question it is. A side can ask only its own. */
  readonly side?: Side | null;
}; readonly answer: ReadonlyArray<string> };
/** A fire's column, shifts and exact odds. Guns beneath troops are taken to be unlimbered. */
readonly previewFire: { readonly args: {
  /** The units that fire together. */
  readonly firers: ReadonlyArray<string>;
  /** The hex fired on. */
  readonly target: string;
  /** Whether to fire at the guns there, or the troops. Only artillery may pick out guns beneath troops. By default the top unit, or the troops beneath guns that have been fired on. */
  readonly atGuns?: boolean | null;
  /** For the referee: whose question it is. A side can ask only its own. */
  readonly side?: Side | null;
}; readonly answer: CwbFirePreview };
/** Whether a close combat may be made, and on what terms. */
readonly previewCloseCombat: { readonly args: {
  /** Troops that began the phase together, and any leaders in their hex. */
  readonly pieces: ReadonlyArray<string>;
  /** The adjacent enemy hex. */
  readonly hex: string;
  /** For the referee: whose question it is. A side can ask only its own. */
  readonly side?: Side | null;
}; readonly answer: CwbChargePreview };
/** An army order's cost, its time on the way and its odds, if the receiver's orders are then as they are now. */
readonly previewOrder: { readonly args: {
  /** The command that is to carry it out. */
  readonly command: string;
  /** What to do, in order. */
  readonly steps: ReadonlyArray<CwbStepInput>;
  /** The order in the writer's own words. It binds nobody. */
  readonly text?: string | null;
  /** For a corps: goals for those of its divisions that are in radius. */
  readonly goals?: ReadonlyArray<CwbGoalInput> | null;
  /** A division's move to another corps, or to the army's direct command. */
  readonly transfer?: CwbTransferInput | null;
  /** A change to a wing, in a game whose booklet has them. */
  readonly wing?: CwbWingInput | null;
  /** A surprise move along its first step's route; needs that option. */
  readonly surprise?: boolean | null;
  /** How an army commander's order travels. */
  readonly method: CwbMethod;
  /** For the referee: whose question it is. A side can ask only its own. */
  readonly side?: Side | null;
}; readonly answer: CwbOrderPreview };
/** A leader's odds of initiative. */
readonly previewInitiative: { readonly args: {
  /** The corps or division whose leader rolls. */
  readonly command: string;
  /** A command under him, in his hex, that is to have the order as a goal. By default his own. */
  readonly for?: string | null;
  /** The new order. Leave it out to cancel his orders and do nothing. */
  readonly steps?: ReadonlyArray<CwbStepInput> | null;
  /** The order in the writer's own words. It binds nobody. */
  readonly text?: string | null;
  /** For a corps: goals for those of its divisions that are in radius. */
  readonly goals?: ReadonlyArray<CwbGoalInput> | null;
  /** A surprise move along its first step's route; needs that option. */
  readonly surprise?: boolean | null;
  /** For the referee: whose question it is. A side can ask only its own. */
  readonly side?: Side | null;
}; readonly answer: CwbInitiativePreview };
/** How a whole command might go toward a hex in this phase: ordinary actions, for actAll. */
readonly planMove: { readonly args: {
  /** A corps, a division or a lone unit. */
  readonly command: string;
  /** A hex or a place. A line is centred on it. */
  readonly to: string;
  /** By default column while the enemy is far, and line within his reach. */
  readonly formation?: CwbMarchOrder | null;
  /** For a line: the hex at its other end, up to 30 from `to`. */
  readonly frontTo?: string | null;
  /** By default, toward the enemy. */
  readonly facing?: CwbDirection | null;
  /** Changes to single pieces' moves, at most 100. The others keep theirs. */
  readonly adjust?: ReadonlyArray<CwbAdjustmentInput> | null;
  /** Also give the plan's `warnings`. */
  readonly warnings?: boolean | null;
  /** For the referee: whose question it is. A side can ask only its own. */
  readonly side?: Side | null;
}; readonly answer: MovePlan };
/** How a command might carry out its written orders in this Movement Phase: ordinary actions, for actAll. */
readonly planOrders: { readonly args: {
  /** A corps, a division or a lone unit. */
  readonly command: string;
  /** By default, what the exchange of fire favours. */
  readonly stance?: CwbStance | null;
  /** In an attack, the wing with which to reach round the enemy. */
  readonly flank?: CwbFlank | null;
  /** Keep no brigade back. */
  readonly commitReserve?: boolean | null;
  /** Commands under it that are to be left where they are. */
  readonly without?: ReadonlyArray<string> | null;
  /** Changes to single pieces' moves, at most 100. The others keep theirs. */
  readonly adjust?: ReadonlyArray<CwbAdjustmentInput> | null;
  /** Also give the plan's `warnings`. */
  readonly warnings?: boolean | null;
  /** Weigh each hex by the odds of all the fire that it would bring. It takes longer. */
  readonly thorough?: boolean | null;
  /** For the referee: whose question it is. A side can ask only its own. */
  readonly side?: Side | null;
}; readonly answer: MovePlan };
/** The ground that scores, and what losses and variants cost. */
readonly victoryTerms: { readonly args: {
  /** For the referee: whose question it is. A side can ask only its own. */
  readonly side?: Side | null;
}; readonly answer: CwbVictoryTerms };
/** Each command's own ground, the corridor of its HQ, whether it is attacking, and its lapses. */
readonly obligations: { readonly args: {
  /** Only the command whose order this one is under. */
  readonly command?: string | null;
  /** For the referee: whose question it is. A side can ask only its own. */
  readonly side?: Side | null;
}; readonly answer: ReadonlyArray<CwbObligations> };
/** The ground that counts toward victory, and who holds it as far as the viewer knows. */
readonly victoryHexes: { readonly args: { readonly [field: string]: never }; readonly answer: ReadonlyArray<CwbVictoryHex> };
/** The guns of the viewer's own army: both armies' for the referee, and none for a spectator. */
readonly batteries: { readonly args: { readonly [field: string]: never }; readonly answer: ReadonlyArray<CwbBattery> };
/** The score if the battle ended now, from what the viewer knows. A side cannot count what it has wrecked. */
readonly score: { readonly args: { readonly [field: string]: never }; readonly answer: CwbScore };
/** The special rules that are written as data, with their conditions in words. */
readonly generalRules: { readonly args: { readonly [field: string]: never }; readonly answer: ReadonlyArray<CwbGeneralRule> };
};
readonly scenarioQuestions: keyof CwbScenarioQuestions;
};
readonly "then-holler": {
readonly field: "thenHoller";
readonly view: ThenHollerView;
readonly actions: ThenHollerActionInputFields;
readonly choices: ThenHollerChoices;
readonly events: {
  readonly "then-holler.mustered": ThenHollerMustered;
  readonly "then-holler.setUpBegan": ThenHollerSetUpBegan;
  readonly "then-holler.regimentPlaced": ThenHollerRegimentPlaced;
  readonly "then-holler.leaderPlaced": ThenHollerLeaderPlaced;
  readonly "then-holler.deckShuffled": ThenHollerDeckShuffled;
  readonly "then-holler.cardTurned": ThenHollerCardTurned;
  readonly "then-holler.reserveActivated": ThenHollerReserveActivated;
  readonly "then-holler.leadChanged": ThenHollerLeadChanged;
  readonly "then-holler.pushed": ThenHollerPushed;
  readonly "then-holler.moved": ThenHollerMoved;
  readonly "then-holler.leaderMoved": ThenHollerLeaderMoved;
  readonly "then-holler.fired": ThenHollerFired;
  readonly "then-holler.struck": ThenHollerStruck;
  readonly "then-holler.smokeLaid": ThenHollerSmokeLaid;
  readonly "then-holler.smokeCleared": ThenHollerSmokeCleared;
  readonly "then-holler.orderEnded": ThenHollerOrderEnded;
  readonly "then-holler.commandRolled": ThenHollerCommandRolled;
  readonly "then-holler.recovered": ThenHollerRecovered;
  readonly "then-holler.leaderRisked": ThenHollerLeaderRisked;
  readonly "then-holler.routed": ThenHollerRouted;
  readonly "then-holler.standLost": ThenHollerStandLost;
  readonly "then-holler.regimentLost": ThenHollerRegimentLost;
  readonly "then-holler.regimentCorrected": ThenHollerRegimentCorrected;
  readonly "then-holler.leaderCorrected": ThenHollerLeaderCorrected;
  readonly "then-holler.standingOrdersSet": ThenHollerStandingOrdersSet;
  readonly "then-holler.battleDecided": ThenHollerBattleDecided;
};
readonly questions: {
/** The table and its terrain. */
readonly map: { readonly args: { readonly [field: string]: never }; readonly answer: TableMap };
/** Each side's set-up zone, and then the objective, which is neither's. */
readonly zones: { readonly args: { readonly [field: string]: never }; readonly answer: ReadonlyArray<TableZone> };
/** Both armies as they start, with the basis of each figure. */
readonly orderOfBattle: { readonly args: { readonly [field: string]: never }; readonly answer: ReadonlyArray<ThenHollerCommand> };
/** Lays a tape between two spots. */
readonly measure: { readonly args: {
  /** One end. */
  readonly from: TablePointInput;
  /** The other. */
  readonly to: TablePointInput;
}; readonly answer: ThenHollerMeasurement };
/** Tries out a move, whoever's card it is. A Push that the regiment has made on this card counts. */
readonly previewMovement: { readonly args: {
  /** The id of a regiment or a leader. */
  readonly unit: string;
  /** Where its lead company ends. Leave it out to re-form on the spot, or to charge. */
  readonly to?: TablePointInput | null;
  /** Points to pass through on the way, in order. */
  readonly via?: ReadonlyArray<TablePointInput> | null;
  /** In place of `to`: an enemy regiment to go straight at, until in contact. */
  readonly charge?: string | null;
  /** Degrees clockwise from north. By default a line keeps its facing, and a column, a charge or a regiment that is entering faces the way that it was going. */
  readonly facing?: number | null;
  /** The stands in its front rank. By default, as now; a regiment enters in column. */
  readonly frontage?: number | null;
  /** Which of those is the lead company, from 1 on its own left. By default as now, or the middle of a new Frontage. */
  readonly lead?: number | null;
  /** Suppose that the order began by giving the lead to this stand of the front rank. */
  readonly newLead?: number | null;
}; readonly answer: ThenHollerMovePlan };
/** The attacks that a regiment could make, the heaviest first: as it stands, or as it would if it were put elsewhere. */
readonly targets: { readonly args: {
  /** The regiment's id. */
  readonly unit: string;
  /** Suppose that the order began by giving the lead to this stand of the front rank. */
  readonly newLead?: number | null;
  /** Where its lead company is to stand. By default, where it does. */
  readonly to?: TablePointInput | null;
  /** Degrees clockwise from north. By default, as now. */
  readonly facing?: number | null;
  /** The stands in its front rank. By default, as now; a regiment enters in column. */
  readonly frontage?: number | null;
  /** Which of those is the lead company, from 1 on its own left. By default as now, or the middle of a new Frontage. */
  readonly lead?: number | null;
}; readonly answer: ReadonlyArray<ThenHollerAttack> };
/** Tries out one volley or strike, as a regiment stands or as it would if it were put elsewhere. */
readonly previewCombat: { readonly args: {
  /** The regiment's id. */
  readonly unit: string;
  /** Suppose that the order began by giving the lead to this stand of the front rank. */
  readonly newLead?: number | null;
  /** Where its lead company is to stand. By default, where it does. */
  readonly to?: TablePointInput | null;
  /** Degrees clockwise from north. By default, as now. */
  readonly facing?: number | null;
  /** The stands in its front rank. By default, as now; a regiment enters in column. */
  readonly frontage?: number | null;
  /** Which of those is the lead company, from 1 on its own left. By default as now, or the middle of a new Frontage. */
  readonly lead?: number | null;
  /** The enemy regiment's id. */
  readonly target: string;
}; readonly answer: ThenHollerAttack };
/** What scores, and how long the battle lasts. A side that loses more than half of its stands breaks, and loses. */
readonly victoryTerms: { readonly args: { readonly [field: string]: never }; readonly answer: ThenHollerVictoryTerms };
/** How each side would fare if the battle ended now. */
readonly score: { readonly args: { readonly [field: string]: never }; readonly answer: ReadonlyArray<ThenHollerScore> };
};
readonly scenarioQuestions: keyof ThenHollerScenarioQuestions;
};
readonly "fire-and-fury": {
readonly field: "fireAndFury";
readonly view: FireAndFuryView;
readonly actions: FireAndFuryActionInputFields;
readonly choices: FireAndFuryChoices;
readonly events: {
  readonly "fire-and-fury.deployed": FireAndFuryDeployed;
  readonly "fire-and-fury.phaseBegan": FireAndFuryPhaseBegan;
  readonly "fire-and-fury.choiceOffered": FireAndFuryChoiceOffered;
  readonly "fire-and-fury.choiceMade": FireAndFuryChoiceMade;
  readonly "fire-and-fury.standingOrdersSet": FireAndFuryStandingOrdersSet;
  readonly "fire-and-fury.seatFinished": FireAndFurySeatFinished;
  readonly "fire-and-fury.fireDeclared": FireAndFuryFireDeclared;
  readonly "fire-and-fury.defensiveFireAsked": FireAndFuryDefensiveFireAsked;
  readonly "fire-and-fury.battleDecided": FireAndFuryBattleDecided;
  readonly "fire-and-fury.placed": FireAndFuryPlaced;
  readonly "fire-and-fury.maneuvered": FireAndFuryManeuvered;
  readonly "fire-and-fury.moved": FireAndFuryMoved;
  readonly "fire-and-fury.orderDropped": FireAndFuryOrderDropped;
  readonly "fire-and-fury.retreated": FireAndFuryRetreated;
  readonly "fire-and-fury.advanced": FireAndFuryAdvanced;
  readonly "fire-and-fury.fired": FireAndFuryFired;
  readonly "fire-and-fury.fireHeld": FireAndFuryFireHeld;
  readonly "fire-and-fury.charged": FireAndFuryCharged;
  readonly "fire-and-fury.gestureMade": FireAndFuryGestureMade;
  readonly "fire-and-fury.chargeFought": FireAndFuryChargeFought;
  readonly "fire-and-fury.combatEnded": FireAndFuryCombatEnded;
  readonly "fire-and-fury.disordered": FireAndFuryDisordered;
  readonly "fire-and-fury.rallied": FireAndFuryRallied;
  readonly "fire-and-fury.worksCleared": FireAndFuryWorksCleared;
  readonly "fire-and-fury.standsLost": FireAndFuryStandsLost;
  readonly "fire-and-fury.standsRestored": FireAndFuryStandsRestored;
  readonly "fire-and-fury.unitLost": FireAndFuryUnitLost;
  readonly "fire-and-fury.ranLow": FireAndFuryRanLow;
  readonly "fire-and-fury.resupplied": FireAndFuryResupplied;
  readonly "fire-and-fury.silenced": FireAndFurySilenced;
  readonly "fire-and-fury.silenceServed": FireAndFurySilenceServed;
  readonly "fire-and-fury.damaged": FireAndFuryDamaged;
  readonly "fire-and-fury.repaired": FireAndFuryRepaired;
  readonly "fire-and-fury.leaderMoved": FireAndFuryLeaderMoved;
  readonly "fire-and-fury.leaderAttached": FireAndFuryLeaderAttached;
  readonly "fire-and-fury.leaderDetached": FireAndFuryLeaderDetached;
  readonly "fire-and-fury.leaderChecked": FireAndFuryLeaderChecked;
  readonly "fire-and-fury.leaderRecovered": FireAndFuryLeaderRecovered;
  readonly "fire-and-fury.leaderLost": FireAndFuryLeaderLost;
  readonly "fire-and-fury.leaderReplaced": FireAndFuryLeaderReplaced;
};
readonly questions: {
/** The table and its terrain. */
readonly map: { readonly args: { readonly [field: string]: never }; readonly answer: TableMap };
/** The objectives, each with the side that scores for it; and during a free set-up, the set-up zones. */
readonly zones: { readonly args: {
  /** Give a unit or leader to get only the zones in which it may set up. */
  readonly unit?: string | null;
}; readonly answer: ReadonlyArray<TableZone> };
/** The chain of command of both armies. */
readonly orderOfBattle: { readonly args: { readonly [field: string]: never }; readonly answer: ReadonlyArray<FireAndFuryCommand> };
/** Measures between two things, and says whether the one can see the other. Give each end as a point or by id. */
readonly measure: { readonly args: {
  /** One end, as a point. */
  readonly from?: TablePointInput | null;
  /** One end, as a unit or leader. */
  readonly fromUnit?: string | null;
  /** The other end, as a point. */
  readonly to?: TablePointInput | null;
  /** The other end, as a unit or leader. */
  readonly toUnit?: string | null;
}; readonly answer: FireAndFuryMeasurement };
/** A brigade's maneuver roll. */
readonly previewManeuver: { readonly args: {
  /** The brigade. */
  readonly unit: string;
}; readonly answer: FireAndFuryManeuverPreview };
/** What `move` would do now, or why it would be refused. */
readonly previewMove: { readonly args: {
  /** The brigade, battery or detached leader. */
  readonly unit: string;
  /** Where to head for. It goes as far toward there as it can: a brigade by wheel, oblique or falling back, and a march column, battery or leader by road if that is quicker. A battery limbers first if it must. */
  readonly to?: TablePointInput | null;
  /** With `to`, for a brigade in line or field column: true to end facing the point, and false to keep its facing. By default, whichever gets it nearer. */
  readonly wheel?: boolean | null;
  /** In place of `to`: exactly what it does, in order. */
  readonly steps?: ReadonlyArray<FireAndFuryStepInput> | null;
  /** With `steps`, for a brigade or battery: if its roll or the room does not allow them all, it does as much as it can, or stands still, and is not refused. */
  readonly orLess?: boolean | null;
}; readonly answer: FireAndFuryMovePreview };
/** What `attach` would do now, or why it would be refused. */
readonly previewAttach: { readonly args: {
  /** The leader. */
  readonly leader: string;
  /** The brigade. */
  readonly unit: string;
  /** Points to ride through on the way. By default, he takes the quickest. */
  readonly via?: ReadonlyArray<TablePointInput> | null;
}; readonly answer: FireAndFuryAttachPreview };
/** A unit's arc of fire as it stands; or with `to` or `steps`, as that move would leave it. */
readonly fieldOfFire: { readonly args: {
  /** The brigade or battery. */
  readonly unit: string;
  /** Where to head for. It goes as far toward there as it can: a brigade by wheel, oblique or falling back, and a march column, battery or leader by road if that is quicker. A battery limbers first if it must. */
  readonly to?: TablePointInput | null;
  /** With `to`, for a brigade in line or field column: true to end facing the point, and false to keep its facing. By default, whichever gets it nearer. */
  readonly wheel?: boolean | null;
  /** In place of `to`: exactly what it does, in order. */
  readonly steps?: ReadonlyArray<FireAndFuryStepInput> | null;
  /** With `steps`, for a brigade or battery: if its roll or the room does not allow them all, it does as much as it can, or stands still, and is not refused. */
  readonly orLess?: boolean | null;
}; readonly answer: FireAndFuryFieldOfFire };
/** What a unit could fire at, if its side were firing now. */
readonly targets: { readonly args: {
  /** The brigade or battery. */
  readonly unit: string;
}; readonly answer: ReadonlyArray<FireAndFuryTarget> };
/** What `fire` would roll, if the side were firing now. */
readonly previewFire: { readonly args: {
  /** Who fires. */
  readonly side: Side;
  /** Targets that the player picks. */
  readonly shots?: ReadonlyArray<FireAndFuryShotInput> | null;
  /** Every other stand fires at its best target: that with most fire points, then the nearest. */
  readonly atWill?: boolean | null;
  /** With atWill: only these units fire at will. By default, all of the seat's. */
  readonly only?: ReadonlyArray<string> | null;
}; readonly answer: ReadonlyArray<FireAndFuryFirePreview> };
/** The combat that a `charge` would lead to, or that a brigade is in already. */
readonly previewCharge: { readonly args: {
  /** The brigade. */
  readonly unit: string;
  /** The enemy unit. */
  readonly target: string;
}; readonly answer: FireAndFuryChargePreview };
/** What would come of a courageous gesture, while play is waiting to hear whether one is made. */
readonly previewGesture: { readonly args: {
  /** One of the choice's options: a leader, or a brigade for its commander. */
  readonly officer: string;
}; readonly answer: FireAndFuryGesturePreview };
/** How a whole command might go toward a point in this phase: its units in the maneuver phase, and its leaders in leaderMovement. It never charges. */
readonly planMove: { readonly args: {
  /** A leader, for all that is under him; or one brigade or battery. */
  readonly command: string;
  /** The middle of the front to form, or where the head of the column is to halt. */
  readonly to: TablePointInput;
  /** marchColumn to go by road, or the formation in which to form the front. By default brigades take the road while that is quicker and safe, and then deploy. */
  readonly formation?: FireAndFuryFormation | null;
  /** The way that the front is to face. By default, the way from the command to `to`. */
  readonly facing?: number | null;
  /** The most inches that the front may take up. Brigades that do not fit form behind it. */
  readonly frontage?: number | null;
  /** Changes to single pieces' moves, at most 200. The others keep their places. */
  readonly adjust?: ReadonlyArray<FireAndFuryAdjustmentInput> | null;
}; readonly answer: FireAndFuryMovePlan };
/** The objectives, the margins of victory and the last turn. */
readonly victoryTerms: { readonly args: { readonly [field: string]: never }; readonly answer: FireAndFuryVictoryTerms };
/** The scenario's fire points. */
readonly fireChart: { readonly args: { readonly [field: string]: never }; readonly answer: FireAndFuryFireChart };
/** The victory points as things stand. */
readonly score: { readonly args: { readonly [field: string]: never }; readonly answer: ReadonlyArray<FireAndFuryScore> };
};
readonly scenarioQuestions: keyof FireAndFuryScenarioQuestions;
};
}

/** The data of the events that every game has, by type. */
export interface GameEvents {
  readonly "game.created": GameCreated;
  readonly "game.seatClaimed": GameSeatClaimed;
  readonly "game.seatReissued": GameSeatReissued;
  readonly "game.seatRetaken": GameSeatRetaken;
  readonly "game.seatAdded": GameSeatAdded;
  readonly "game.commandsAssigned": GameCommandsAssigned;
  readonly "game.cancelled": GameCancelled;
  readonly "game.started": GameStarted;
  readonly "game.actionTaken": GameActionTaken;
  readonly "game.drawOffered": GameDrawOffered;
  readonly "game.drawDeclined": GameDrawDeclined;
  readonly "game.drawAccepted": GameDrawAccepted;
  readonly "game.resigned": GameResigned;
  readonly "game.ended": GameEnded;
  readonly "game.refereeActed": GameRefereeActed;
  readonly "game.disputeRaised": GameDisputeRaised;
  readonly "game.disputeAnswered": GameDisputeAnswered;
  readonly "game.disputeReplied": GameDisputeReplied;
  readonly "game.disputeWithdrawn": GameDisputeWithdrawn;
  readonly "game.settlementProposed": GameSettlementProposed;
  readonly "game.disputeSettled": GameDisputeSettled;
  readonly "game.corrected": GameCorrected;
  readonly "game.rewindProposed": GameRewindProposed;
  readonly "game.rewindDeclined": GameRewindDeclined;
  readonly "game.rewindWithdrawn": GameRewindWithdrawn;
  readonly "game.rewound": GameRewound;
  readonly "game.undone": GameUndone;
  readonly "game.timeClaimed": GameTimeClaimed;
  readonly "game.adjudicated": GameAdjudicated;
  readonly "game.verdictAmended": GameVerdictAmended;
  readonly "game.positionCopied": GamePositionCopied;
  readonly "game.staffFormed": GameStaffFormed;
  readonly "game.handedToStaff": GameHandedToStaff;
  readonly "game.takenFromStaff": GameTakenFromStaff;
  readonly "game.staffCalled": GameStaffCalled;
  readonly "game.leftToStaff": GameLeftToStaff;
  readonly "game.staffHalted": GameStaffHalted;
  readonly "game.said": GameSaid;
}

/** How many orders took one length of time to be accepted. */
export interface AcceptanceTime {
  /** From the writing of an order to its acceptance. */
  readonly turns: number;
  /** How many took that long. */
  readonly orders: number;
}

/** Several of a seat's actions, to be done in order. */
export interface ActAllInput {
  /** The game that the caller's token is for. */
  readonly gameId: string;
  /** One id for the lot, as for act. Once any of them is done, sending the same again returns the first answer and does nothing more, so send the rest under a new id. */
  readonly commandId: string;
  /** If given, the first action is refused when it is stale, as for act. */
  readonly expectedCursor?: number | null;
  /** At least one. */
  readonly actions: ReadonlyArray<ActionInput>;
}

/** The answer to several actions. */
export interface ActAllPayload {
  /** How many were done. They stand, whatever became of the rest. */
  readonly done: number;
  /** Why the next one was not, if it was refused. */
  readonly refusal?: Refusal | null;
  /** Null if all were done. */
  readonly stop?: BatchStop | null;
  /** The seat's cursor after the last one done; if none was, its present one. */
  readonly cursor: number;
  /** What they caused, so far as the seat may know it. */
  readonly events: ReadonlyArray<GameEvent>;
}

/** A seat's command. */
export interface ActInput {
  /** The game that the caller's token is for. */
  readonly gameId: string;
  /** Chosen by the client; unique to its game and seat. Sending an accepted action again returns the first answer and does nothing more. The same id with another action is refused. */
  readonly commandId: string;
  /** If given, the action is refused when the seat has been shown anything newer, other than teammates' actions in the same phase that do not bear on it. */
  readonly expectedCursor?: number | null;
  /** What to do. Each LegalAction has an example. */
  readonly action: ActionInput;
}

/** The answer to an action. */
export interface ActPayload {
  /** Null if the action was accepted and is on disk. */
  readonly refusal?: Refusal | null;
  /** The seat's cursor after the action; on a refusal, its present one. */
  readonly cursor: number;
  /** What the action caused, so far as the seat may know it. */
  readonly events: ReadonlyArray<GameEvent>;
}

/** PLAY is a move in the game. META is about the game: resigning, draws, take-backs, rewinds, disputes, standing orders. */
export type ActionCategory = "PLAY" | "META";

/** One action. Give exactly one field; a rule set's field holds one of its own actions. */
export type ActionInput = OneOf<ActionInputFields>;
export interface ActionInputFields {
  /** Concede the game. Send true. */
  readonly resign: boolean;
  /** Offer a draw. Unanswered, the offer lapses at the end of the next turn. Send true. */
  readonly offerDraw: boolean;
  /** Accept the other side's offer of a draw, which ends the game. Send true. */
  readonly acceptDraw: boolean;
  /** Decline the other side's offer of a draw. Send true. */
  readonly declineDraw: boolean;
  /** Win the game, because the other side is past its deadline. Send true. */
  readonly claimOnTime: boolean;
  /** Dispute an event, during the game or after it. Play goes on meanwhile. */
  readonly raiseDispute: GameRaiseDisputeInput;
  /** Reply to an open dispute, or add to one of the side's own. */
  readonly replyToDispute: GameReplyToDisputeInput;
  /** Withdraw an open dispute that the side raised. */
  readonly withdrawDispute: GameWithdrawDisputeInput;
  /** In a game with no referee, propose terms that would close a dispute. They replace any earlier terms. */
  readonly proposeSettlement: GameProposeSettlementInput;
  /** Accept the other side's terms, which closes the dispute. It changes nothing in the position. */
  readonly acceptSettlement: GameAcceptSettlementInput;
  /** Undo the seat's own last action, if it rolled no die and revealed nothing. Send true. */
  readonly takeBack: boolean;
  /** Undo all that stands of the seat's last actAll, or none of it unless each action could be taken back. Send true. */
  readonly takeBackAll: boolean;
  /** In a game with no referee, ask the other side to go back. Unanswered, it lapses at the end of the next turn. */
  readonly proposeRewind: GameProposeRewindInput;
  /** Agree to the other side's rewind, which undoes all play since. Send true. */
  readonly acceptRewind: boolean;
  /** Decline the other side's rewind. Send true. */
  readonly declineRewind: boolean;
  /** Withdraw the side's own proposal to rewind. Send true. */
  readonly withdrawRewind: boolean;
  /** For the army commander, in a game with subordinates: give commands to one of the side's seats, or take them back. */
  readonly assignCommands: GameAssignCommandsInput;
  /** For the army commander, in a game with subordinates: add a seat. To invite a person, use inviteSubordinate. */
  readonly addSeat: GameAddSeatInput;
  /** Have the staff play some of the seat's commands. For one phase it plays them at once; otherwise as each phase is ended. */
  readonly handToStaff: GameHandToStaffInput;
  /** Take commands back from the staff. If the phase was left to it, it is the seat's again. */
  readonly takeFromStaff: GameTakeFromStaffInput;
  /** Have the staff play its commands now, and then give the phase back. Send true. */
  readonly callStaff: boolean;
  /** Stop the staff for the rest of this phase, which is then the seat's again. Send true. */
  readonly haltStaff: boolean;
  /** For the referee: answer a dispute. It changes nothing in the position. */
  readonly answerDispute: GameAnswerDisputeInput;
  /** For the referee: undo an action and all play since. */
  readonly rewind: GameRewindInput;
  /** For the referee: end the game with a result. */
  readonly adjudicate: GameAdjudicateInput;
  /** For the referee: change a finished game's result. */
  readonly amendVerdict: GameAmendVerdictInput;
  /** Close a game that has not begun. It has no winner, and counts in no analytics. Send true. */
  readonly cancelGame: boolean;
  /** Table talk, at any time. It is not play, and makes no cursor stale. */
  readonly say: GameSayInput;
  /** For the referee: put the position right. Both sides are told that he did. */
  readonly correct: CorrectionInput;
  /** An action under Civil War, Brigade Series. */
  readonly cwb: CwbActionInput;
  /** An action under Then Holler. */
  readonly thenHoller: ThenHollerActionInput;
  /** An action under Fire and Fury. */
  readonly fireAndFury: FireAndFuryActionInput;
}

/** Where to send notices, and which. */
export interface AddWebhookInput {
  /** An http or https URL, of at most 2000 characters. */
  readonly url: string;
  /** The form of the bodies. */
  readonly format?: WebhookFormat;
  /** At least one. By default, all. */
  readonly kinds?: ReadonlyArray<NoticeKind> | null;
  /** Adds the seat's own dispatch to YOUR_MOVE and GAME_ENDED, and tells of disputes about secrets that it knows. Whoever reads the notices then learns its secrets. */
  readonly dispatch?: boolean;
  /** With a player's token, this means his seat in that game, and not the player. A seat's token needs none. */
  readonly gameId?: string | null;
  /** A random secret of at least 16 characters. Sending the same input and key again returns the same webhook. */
  readonly retryKey?: string | null;
}

/** A new webhook. */
export interface AddWebhookPayload {
  /** As Query.webhooks lists it. */
  readonly webhook: Webhook;
  /** For a Standard Webhooks library to verify its notices with. Given once. */
  readonly secret: string;
}

/** Figures over the finished games that meet a filter. Undone events count for nothing. */
export interface Analytics {
  /** How many games are counted. */
  readonly games: number;
  /** False while the service is still reading its stored games, so that some may be missing. Ask again. */
  readonly complete: boolean;
  /** How many of the counted games are forks. */
  readonly forks: number;
  /** How many of them had their dice fixed. */
  readonly seeded: number;
  /** The players, tags, bots and versions that are found among them. */
  readonly choices: FilterChoices;
  /** Results and ratings by player, worked out from the counted games alone. */
  readonly ratings: Ratings;
  /** Each scenario that has a counted game, in the order of their ids. */
  readonly scenarios: ReadonlyArray<ScenarioAnalytics>;
  /** Union wins, Confederate wins and draws. Empty if there are no games. */
  readonly winRates: ReadonlyArray<WinRate>;
  /** Each scenario's results, by winner, ending and level. */
  readonly victoryLevels: ReadonlyArray<VictoryLevel>;
  /** Losses by turn. A turn without any is left out. */
  readonly casualtiesByTurn: ReadonlyArray<TurnCasualties>;
  /** Score and strength as each turn ended, for the mean game. */
  readonly standingsByTurn: ReadonlyArray<MeanStanding>;
  /** Losses by formation, each side's heaviest first. */
  readonly casualtiesByFormation: ReadonlyArray<FormationCasualties>;
  /** Losses by unit, each side's heaviest first. */
  readonly casualtiesByUnit: ReadonlyArray<UnitCasualties>;
  /** Where losses fell, from north to south. */
  readonly casualtiesByPlace: ReadonlyArray<PlaceCasualties>;
  /** Casualties over the whole of each place, the heaviest first. */
  readonly bloodiestPlaces: ReadonlyArray<BloodyPlace>;
  /** What fire did, under each rule set. */
  readonly fireEffects: ReadonlyArray<FireEffect>;
  /** How long orders took to be accepted, by commander. */
  readonly orderAcceptance: ReadonlyArray<OrderAcceptance>;
  /** The leaders who fell, each side's unluckiest first. */
  readonly leaderLosses: ReadonlyArray<LeaderLoss>;
  /** Each side's luck, rolled against expected. */
  readonly luck: ReadonlyArray<Luck>;
}

/** Which finished games to count. Each condition must be met. */
export interface AnalyticsFilterInput {
  /** Only the game with this id. */
  readonly gameId?: string | null;
  /** Only games of this scenario. */
  readonly scenario?: string | null;
  /** Only games under this rule set. */
  readonly ruleSet?: string | null;
  /** Only games with all of these options, whether chosen openly or in secret. */
  readonly withOptions?: ReadonlyArray<string> | null;
  /** Only games with none of these options. */
  readonly withoutOptions?: ReadonlyArray<string> | null;
  /** Only games that ended then or later. A date (midnight UTC) or a time, in ISO 8601. */
  readonly endedFrom?: string | null;
  /** Only games that ended before this date or time. */
  readonly endedBefore?: string | null;
  /** Only games between humans, between bots, or between one of each. */
  readonly players?: Players | null;
  /** Only forks, or only games that are not forks. By default, both. */
  readonly fork?: boolean | null;
  /** Only games whose creator fixed the dice, or only the others. By default, both. */
  readonly seeded?: boolean | null;
  /** Only games played by the player with this id, or by anyone of this name, whatever its capitals. */
  readonly player?: string | null;
  /** Only games with this tag, spelt exactly so. */
  readonly tag?: string | null;
  /** Only games in which a bot of this kind had a seat. */
  readonly bot?: string | null;
  /** Only games played from first to last under this version of their rule set. */
  readonly rulesVersion?: number | null;
  /** Only games whose scenario's files had this hash. Its first 4 digits or more will do. */
  readonly contentHash?: string | null;
}

/** Who is shown an event: everyone, one side, or the referee alone. The referee is shown them all. */
export type Audience = "public" | "union" | "confederate" | "referee";

/** Why actAll did not do all of its actions. */
export type BatchStop = "REFUSAL" | "PROMPT" | "SIGHTING" | "INTERRUPTED";

/** An outline of the ground, to draw under a map of losses. */
export interface Battlefield {
  /** What the ground is called. */
  readonly name: string;
  /** How far apart two neighbouring places with losses can be, which sets the size of their marks. */
  readonly spacing: number;
  /** In the order of drawing. */
  readonly features: ReadonlyArray<GroundFeature>;
  /** Labels to show. */
  readonly landmarks: ReadonlyArray<Landmark>;
}

/** Both sides' casualties at one place, added over the games. */
export interface BloodyPlace {
  /** The scenario's id. */
  readonly scenario: string;
  /** What the players call it; or for a spot with no name, where it is. */
  readonly place: string;
  /** The Union's casualties over the whole of it. */
  readonly union: number;
  /** The Confederates'. */
  readonly confederate: number;
  /** Both together. */
  readonly casualties: number;
}

/** A bot to play one side. */
export interface BotInput {
  /** union or confederate. */
  readonly side: string;
  /** One of Scenario.bots: tactical, veteran or random. */
  readonly kind?: string;
}

/** The action that set something going. */
export interface Cause {
  /** The id of the event that records it. */
  readonly eventId: string;
  /** The id of the seat that took it. */
  readonly seat: string;
  /** The ActionInput that he sent. */
  readonly action: unknown;
  /** The version of the rule set that ruled on it. */
  readonly rulesVersion: number;
}

/** The bots' estimate of each side's chance. People would play otherwise. */
export interface Chances {
  /** The kind of bot that played both sides. */
  readonly bot: string;
  /** How many times each position was played out. */
  readonly playouts: number;
  /** Oldest first. In a long battle, only some turns have one. */
  readonly byTurn: ReadonlyArray<TurnChances>;
  /** The three biggest, the biggest first. */
  readonly swings: ReadonlyArray<Swing>;
}

/** An invitation, and who is taking it up. */
export interface ClaimSeatInput {
  /** The invitation's code. */
  readonly code: string;
  /** Shown to everyone. At most 100 characters. By default, the name of the player whose token is sent. */
  readonly name?: string | null;
  /** Mixed into the dice, so that the operator alone cannot have chosen them. A referee's is ignored. */
  readonly entropy?: string | null;
  /** From createGame or forkGame. With it, the seat's token stands for this key in reissueSeat and copyInvitations. */
  readonly creatorKey?: string | null;
  /** A long random secret. Sending the same code and key again returns the same token. */
  readonly retryKey?: string | null;
}

/** A seat, now held. */
export interface ClaimSeatPayload {
  /** The game that the seat is in. */
  readonly gameId: string;
  /** union, confederate or referee; or a subordinate's, such as union2. */
  readonly seat: string;
  /** Send it as "Authorization: Bearer TOKEN" over HTTP, or as connectionParams.authorization over graphql-ws. */
  readonly token: string;
}

/** A unit, a leader or an order that one kind of correction could be about. */
export interface Correctable {
  /** The correction's field name, such as strength or place. */
  readonly kind: string;
  /** Whose it is. */
  readonly side: Side;
  /** What to call it. */
  readonly name: string;
  /** The fields of the correction's input that pick it out. Add the rest to them. */
  readonly input: unknown;
  /** The other fields that apply to it, each with its present value, or with null if it has none. Null if the rule set does not say. */
  readonly current?: unknown | null;
}

/** A referee's correction: his reasons, and one field for the game's rule set. */
export interface CorrectionInput {
  /** The referee's reasons. Both sides and spectators read them. At most 2000 characters. */
  readonly note: string;
  /** A correction under Civil War, Brigade Series. */
  readonly cwb?: CwbCorrectionInput | null;
  /** A correction under Then Holler. */
  readonly thenHoller?: ThenHollerCorrectionInput | null;
  /** A correction under Fire and Fury. */
  readonly fireAndFury?: FireAndFuryCorrectionInput | null;
}

/** How a finished game went, turn by turn, with the fog lifted. */
export interface Course {
  /** Null if its rule set reports only results and dice. */
  readonly scales?: Scales | null;
  /** Each side's score and strength as each turn ended, oldest first. */
  readonly turns: ReadonlyArray<TurnStanding>;
  /** Where each unit on the field stood at those moments. */
  readonly positions: ReadonlyArray<UnitPosition>;
  /** How far the playouts that estimateChances asks for have got. */
  readonly playouts: PlayoutProgress;
  /** The bots' estimate. Null until the playouts are done. */
  readonly chances?: Chances | null;
}

/** The terms of a new game. */
export interface CreateGameInput {
  /** The sides that the service is to play. */
  readonly bots?: ReadonlyArray<BotInput> | null;
  /** More seats on a side. The side's own seat is the army commander's, and keeps all that is not given away. */
  readonly subordinates?: ReadonlyArray<SubordinateInput> | null;
  /** Adds a referee's seat, which sees both sides' secrets. */
  readonly referee?: boolean | null;
  /** A time limit, from a second to a year, past which the other side can claim the game. A move lasts for as long as a side is awaited in one phase. */
  readonly secondsPerMove?: number | null;
  /** What to call the game, in public. At most 100 characters. */
  readonly title?: string | null;
  /** Public words to find it by, such as a club's name. At most 10, of 40 characters each. */
  readonly tags?: ReadonlyArray<string> | null;
  /** For tests and lessons: games with the same seed, entropy and actions go the same way. */
  readonly seed?: string | null;
  /** A long random secret. Sending the same input and key again returns the same game and invitations. */
  readonly retryKey?: string | null;
  /** The id of one of Query.scenarios. */
  readonly scenario: string;
  /** Ids of optional rules and variants, from Scenario.options. */
  readonly options?: ReadonlyArray<string> | null;
  /** Absent means LIVE. */
  readonly pace?: Pace | null;
}

/** A new game and the ways into it. */
export interface CreateGamePayload {
  /** The game, as a spectator may know it. */
  readonly game: Game;
  /** One for each seat that no bot plays. The service keeps no copy. */
  readonly invitations: ReadonlyArray<Invitation>;
  /** Keep it: with it, reissueSeat replaces an invitation that has not been used. */
  readonly creatorKey: string;
}

/** A new player. */
export interface CreatePlayerInput {
  /** Shown to everyone, in each game that he joins. At most 100 characters. */
  readonly name: string;
  /** A long random secret. Sending the same name and key again returns the same player and token. */
  readonly retryKey?: string | null;
}

/** A player and his token. */
export interface CreatePlayerPayload {
  /** The player. */
  readonly player: Player;
  /** Sent like a seat's token. Sent with claimSeat, it makes that seat this player's. Where he holds several seats in one game, send TOKEN/SEAT. The service keeps no copy. */
  readonly token: string;
}

/** A read-only token to make. */
export interface CreateReadOnlyTokenInput {
  /** The game that the caller's seat is in. */
  readonly gameId: string;
  /** What it is for. At most 100 characters. */
  readonly label?: string | null;
  /** A random secret of at least 16 characters. Sending the same input and key again returns the same token. */
  readonly retryKey?: string | null;
}

/** A new read-only token. */
export interface CreateReadOnlyTokenPayload {
  /** As readOnlyTokens lists it. */
  readonly readOnlyToken: ReadOnlyToken;
  /** Sent like a seat's token. It shows the seat's secrets. Given once. */
  readonly token: string;
}

/** One result of the acceptance table: A, D1, D2, or Dt for distorted. */
export interface CwbAcceptanceOdds {
  /** The chart's cell. */
  readonly result: string;
  /** Out of 36. */
  readonly chances: number;
}

/** One action under Civil War, Brigade Series. Give exactly one field. */
export type CwbActionInput = OneOf<CwbActionInputFields>;
export interface CwbActionInputFields {
  /** Ends set-up or the present phase. Any move that the rules demand is made first. Send true. */
  readonly endPhase: boolean;
  /** Set-up: puts a piece in another hex that the scenario allows. */
  readonly place: CwbPlaceInput;
  /** Set-up: writes an order that is free and accepted, where the game allows. */
  readonly writeOpeningOrder: CwbWriteOpeningOrderInput;
  /** Set-up: takes variants in secret, in place of any chosen before. */
  readonly chooseVariants: CwbChooseVariantsInput;
  /** The army commander sends or gives an order. */
  readonly issueOrder: CwbIssueOrderInput;
  /** Once a day: an order in person to each corps leader at the army HQ, for the cost of one. */
  readonly holdConference: CwbHoldConferenceInput;
  /** Makes the stoppage checks now, to see them before using initiative. No order can follow. Send true. */
  readonly checkStoppage: boolean;
  /** A corps or division leader tries to give himself new orders. */
  readonly rollInitiative: CwbRollInitiativeInput;
  /** Attaches a battery or a separate brigade to another command. */
  readonly attach: CwbAttachInput;
  /** A command that is within its superior's radius gives up its goal. */
  readonly dropGoal: CwbDropGoalInput;
  /** A corps, or a command acting alone, gives up its orders and falls back. */
  readonly emergencyRetreat: CwbEmergencyRetreatInput;
  /** Spends a panic demand when this game turn ends. Send true. */
  readonly demandPanic: boolean;
  /** Before anything moves, on the hour: marks a brigade for straggler recovery. */
  readonly markRecovery: CwbMarkRecoveryInput;
  /** Moves pieces. They may move again while they have points left. */
  readonly move: CwbMoveInput;
  /** Turns a stack, free, in set-up or its own Movement Phase. */
  readonly face: CwbFaceInput;
  /** Reorders a stack, in set-up or its own Movement Phase. */
  readonly restack: CwbRestackInput;
  /** Changes a unit's formation, in set-up or its own Movement Phase. */
  readonly changeFormation: CwbChangeFormationInput;
  /** A brigade in line extends into an adjacent hex. */
  readonly extend: CwbExtendInput;
  /** An extended line moves back into its parent's hex. */
  readonly closeUp: CwbCloseUpInput;
  /** Infantry in column buys 2 more movement points with a straggler check. */
  readonly forceMarch: CwbForceMarchInput;
  /** Splits a detachment off a battery. */
  readonly detachGuns: CwbDetachGunsInput;
  /** Merges one battery into another in its hex. */
  readonly mergeGuns: CwbMergeGunsInput;
  /** Charges an adjacent enemy hex. */
  readonly closeCombat: CwbCloseCombatInput;
  /** Brings a reinforcement onto the map, and moves it on. */
  readonly enter: CwbEnterInput;
  /** Takes pieces off the edge of the map, under an order to exit or in an emergency retreat. */
  readonly exit: CwbExitInput;
  /** A unit tries to destroy a bridge that stands, repair one that is down, or bridge a ford. */
  readonly workOnBridge: CwbWorkOnBridgeInput;
  /** A command that has been banking movement marches now. */
  readonly springSurprise: CwbSpringSurpriseInput;
  /** Fires at a hex. */
  readonly fire: CwbFireInput;
  /** Fires each of the seat's units that has a target, each where it adds most. The phase goes on. */
  readonly fireAtWill: CwbFireAtWillInput;
  /** Makes the choice that play is waiting for. */
  readonly answer: CwbAnswerInput;
  /** Writes an enemy loose cannon his order for this turn. */
  readonly orderLooseCannon: CwbOrderLooseCannonInput;
  /** Says how to react without being asked. Those left out stay as they are. */
  readonly setStandingOrders: CwbSetStandingOrdersInput;
}

/** One piece's part in a plan, as its player wants it. What is left out is as planned. */
export interface CwbAdjustmentInput {
  /** Its id. */
  readonly piece: string;
  /** The hex to end in. */
  readonly to?: string | null;
  /** The formation to end in. */
  readonly formation?: CwbFormation | null;
  /** The way that its stack is to face. */
  readonly facing?: CwbDirection | null;
  /** It keeps its hex and formation, or does not enter. */
  readonly stays?: boolean | null;
}

/** How a command has got on with a step that sends it somewhere. */
export interface CwbAdvance {
  /** The command's id. */
  readonly command: string;
  /** The order's id. */
  readonly order: string;
  /** The step, from 1. */
  readonly step: number;
  /** Where its HQ was as the step began. */
  readonly from: string;
  /** The step counts as an attack. */
  readonly attack: boolean;
  /** The command has arrived, or the step has ended. */
  readonly over: boolean;
  /** A hex of the waypoint or objective that `nearest` is measured to. */
  readonly toward?: string | null;
  /** As of the end of its latest Movement Phase. */
  readonly nearest: ReadonlyArray<CwbNearest>;
}

/** A step that sends a command somewhere began, went on or ended. */
export interface CwbAdvanceNoted {
  /** One of the two armies. */
  readonly side: Side;
  /** How a command has got on with a step that sends it somewhere. */
  readonly advance: CwbAdvance;
}

/** Troops ran low on ammunition, or were resupplied. */
export interface CwbAmmunitionChanged {
  /** One of the two armies. */
  readonly side: Side;
  /** The pieces' ids. */
  readonly pieces: ReadonlyArray<string>;
  /** Whether they are now low. */
  readonly lowAmmo: boolean;
}

/** Makes the choice that play is waiting for. */
export interface CwbAnswerInput {
  /** One of the choice's options. */
  readonly option: string;
  /** The choice's id, to be sure of answering the right one. */
  readonly choice?: string | null;
  /** After close combat: pieces to go on top, top first. */
  readonly stack?: ReadonlyArray<string> | null;
  /** With a yes to firing on a retreat: those of the choice's pieces that fire. By default all. */
  readonly firers?: ReadonlyArray<string> | null;
}

/** All that a side knows of its own army. */
export interface CwbArmy {
  /** One of the two armies. */
  readonly side: Side;
  /** Its counters on the map. */
  readonly pieces: ReadonlyArray<CwbPieceView>;
  /** Its brigades that have come onto the field. */
  readonly lossChart: ReadonlyArray<CwbBrigade>;
  /** Its chain of command, as far as it has come onto the field. */
  readonly commands: ReadonlyArray<CwbCommandView>;
  /** Its order log, oldest first. */
  readonly orders: ReadonlyArray<CwbOrder>;
  /** What the army commander has left to work with. */
  readonly staff: CwbStaff;
  /** Artillery ammunition; absent if unlimited. */
  readonly ammunition?: number | null;
  /** How a side reacts without being asked. */
  readonly standingOrders: CwbStandingOrders;
  /** The decision that play awaits from it. */
  readonly choice?: CwbChoice | null;
  /** Those waiting to enter. */
  readonly reinforcements: ReadonlyArray<CwbReinforcement>;
  /** Those still to come. */
  readonly expected: ReadonlyArray<CwbExpectedArrival>;
  /** Pieces that have marched off the map. */
  readonly exited: ReadonlyArray<string>;
  /** Leaders killed or wounded. */
  readonly fallen: ReadonlyArray<string>;
  /** Its record of obedience to orders. */
  readonly obedience: ReadonlyArray<CwbObedienceNote>;
  /** The variants that it chose in secret. */
  readonly variants: ReadonlyArray<string>;
  /** How near an army is to panic. */
  readonly armyStatus?: CwbArmyStatus | null;
  /** Brigades that a booklet keeps out of the attack until their commander wins initiative. */
  readonly heldInReserve: ReadonlyArray<string>;
  /** It has panicked, and is leaving the field. */
  readonly panicked: boolean;
  /** Its last-seen markers. */
  readonly lastSeen: ReadonlyArray<CwbLastSeen>;
  /** Its seats, the commander's first. Absent if it has only one. */
  readonly seats?: ReadonlyArray<CwbSeat> | null;
}

/** How near an army is to panic. */
export interface CwbArmyStatus {
  /** From 1, the worst, to 4. */
  readonly status: number;
  /** The panic demands that it may still make on the enemy. */
  readonly demandsLeft: number;
  /** The enemy's casualty total at the last check. */
  readonly inflicted: number;
  /** Its own casualty total at the last check. */
  readonly suffered: number;
  /** Its divisions that were wrecked at the last check. */
  readonly wreckedDivisions: ReadonlyArray<string>;
  /** It will make a panic demand when this game turn ends. */
  readonly demanding: boolean;
}

/** An army's status was checked, or its demands changed. */
export interface CwbArmyStatusChanged {
  /** One of the two armies. */
  readonly side: Side;
  /** How near an army is to panic. */
  readonly armyStatus: CwbArmyStatus;
}

/** Attaches a battery or a separate brigade to another command. */
export interface CwbAttachInput {
  /** The command's id. */
  readonly command: string;
  /** Its new superior. */
  readonly to: string;
}

/** Where a figure comes from: the publisher (printed), a player's roster, the booklet's set-ups (inferred), real geography redrawn on hexes (fitted), or a model's judgement (estimated). */
export type CwbBasis = "printed" | "roster" | "inferred" | "fitted" | "estimated";

/** A battery's line on its army's loss chart. */
export interface CwbBattery {
  /** One of the two armies. */
  readonly side: Side;
  /** Its id. */
  readonly id: string;
  /** What to call it. */
  readonly name: string;
  /** What it brought onto the field. */
  readonly startingGunPoints: number;
  /** What it has now, with its detachments and any guns that have merged into it. */
  readonly gunPoints: number;
}

/** The scenario ended and was scored. */
export interface CwbBattleDecided {
  /** The side that won; absent for a draw. */
  readonly winner?: Side | null;
  /** Such as minor victory, or draw. */
  readonly victoryLevel: string;
  /** The result in a sentence. */
  readonly verdict: string;
  /** Each thing that counted. */
  readonly breakdown: ReadonlyArray<string>;
}

/** A line that a command may reach but not cross. */
export interface CwbBound {
  /** The side to stay on. */
  readonly keep: CwbCompass;
  /** A road, railroad or stream by name; or a hex, for its row (north, south) or its number (east, west). */
  readonly of: string;
}

/** A line that a command may reach but not cross. */
export interface CwbBoundInput {
  /** The side to stay on. */
  readonly keep: CwbCompass;
  /** A road, railroad or stream by name; or a hex, for its row (north, south) or its number (east, west). */
  readonly of: string;
}

/** A bridge, which the map shows as it was built. */
export interface CwbBridge {
  /** Its id among the map's features. */
  readonly id: string;
  /** False while it is destroyed. */
  readonly standing: boolean;
}

/** A bridge was destroyed, repaired or built. */
export interface CwbBridgeChanged {
  /** The id of the bridge or ford. */
  readonly bridge: string;
  /** Whether a bridge now stands there. */
  readonly standing: boolean;
}

/** A unit tried to destroy, repair or build a bridge. */
export interface CwbBridgeTried {
  /** One of the two armies. */
  readonly side: Side;
  /** The unit's id. */
  readonly piece: string;
  /** The id of the bridge or ford. */
  readonly bridge: string;
  /** Whether the roll succeeded. */
  readonly passed: boolean;
}

/** A brigade's line on its army's loss chart. */
export interface CwbBrigade {
  /** The brigade. */
  readonly id: string;
  /** Strength points lost for good, those before the scenario included. */
  readonly casualties: number;
  /** Strength points that may yet be recovered. */
  readonly stragglers: number;
  /** Its commander or nickname. */
  readonly name: string;
  /** The division, corps or army that it is printed under. */
  readonly command: string;
  /** A brigade's quality, A best. */
  readonly morale: CwbMoraleRating;
  /** In points of 100 men. */
  readonly fullStrength: number;
  /** What is left after casualties and stragglers. */
  readonly strength: number;
  /** It is wrecked while casualties and stragglers reach this. */
  readonly wreckedAt: number;
  /** It is wrecked now. */
  readonly wrecked: boolean;
  /** Its division is. */
  readonly divisionWrecked: boolean;
  /** It has plus weapons. */
  readonly plus: boolean;
  /** Of its weakest figure, its strength in this scenario included. */
  readonly basis: CwbBasis;
}

/** A brigade's casualties and stragglers reached its limit. */
export interface CwbBrigadeWrecked {
  /** One of the two armies. */
  readonly side: Side;
  /** The brigade's id. */
  readonly brigade: string;
}

/** Each army's casualty total, in points of 100 men. */
export interface CwbCasualties {
  /** The Union's. */
  readonly union: number;
  /** The Confederates'. */
  readonly confederate: number;
}

/** An army's casualty total rose, or was corrected. */
export interface CwbCasualtiesCounted {
  /** One of the two armies. */
  readonly side: Side;
  /** By how many points. */
  readonly casualties: number;
}

/** A brigade lost men for good. */
export interface CwbCasualtiesTaken {
  /** One of the two armies. */
  readonly side: Side;
  /** The brigade's id. */
  readonly brigade: string;
  /** Where it happened. */
  readonly hex: string;
  /** Strength points. Negative only where a referee gave men back. */
  readonly casualties: number;
}

/** Changes a unit's formation, in set-up or its own Movement Phase. */
export interface CwbChangeFormationInput {
  /** The piece's id. */
  readonly piece: string;
  /** How a unit is drawn up. Only line and unlimbered fire. */
  readonly formation: CwbFormation;
}

/** What a close combat would be. */
export interface CwbChargePreview {
  /** The most movement points that any attacker pays. */
  readonly cost: number;
  /** It comes through the defender's flank. */
  readonly flank: boolean;
  /** The attacker's points on the odds table, before losses. */
  readonly attackPoints: number;
}

/** A decision that a side must make before play goes on. */
export interface CwbChoice {
  /** Counted by side. */
  readonly id: string;
  /** A decision that play can wait for. */
  readonly kind: CwbChoiceKind;
  /** The rulebook's case. */
  readonly rule: string;
  /** What is being asked, in plain words. */
  readonly question: string;
  /** The pieces concerned; for a loose cannon, the enemy leader, if he is in sight. */
  readonly pieces: ReadonlyArray<string>;
  /** The answers allowed, the default first. A loose cannon is answered with orderLooseCannon instead. */
  readonly options: ReadonlyArray<string>;
}

/** Play stopped for a side's decision. */
export interface CwbChoiceAwaited {
  /** One of the two armies. */
  readonly side: Side;
  /** A decision that play can wait for. */
  readonly choiceKind: CwbChoiceKind;
}

/** A decision that play can wait for. */
export type CwbChoiceKind = "formLine" | "holdGround" | "retreat" | "makeWay" | "regroup" | "looseCannon" | "drawFire" | "shortenLine";

/** The awaited decision was made. */
export interface CwbChoiceMade {
  /** One of the two armies. */
  readonly side: Side;
}

/** The details of a decision, for the side that must make it. */
export interface CwbChoiceOffered {
  /** One of the two armies. */
  readonly side: Side;
  /** A decision that a side must make before play goes on. */
  readonly choice: CwbChoice;
}

/** What a legal action is about, and what else could go in its example. */
export interface CwbChoices {
  /** The pieces that it is about. */
  readonly pieces: ReadonlyArray<string>;
  /** The command that it is about. */
  readonly command?: string | null;
  /** The hexes that it could name. For a move, ask `reach`. */
  readonly hexes: ReadonlyArray<string>;
  /** Its other possible values: answers, facings, formations, methods, superiors or variants. */
  readonly options: ReadonlyArray<string>;
}

/** Set-up: takes variants in secret, in place of any chosen before. */
export interface CwbChooseVariantsInput {
  /** Their ids. */
  readonly variants: ReadonlyArray<string>;
}

/** Troops charged into an enemy hex. */
export interface CwbCloseCombatBegan {
  /** The attacker. */
  readonly side: Side;
  /** The hex that they came from. */
  readonly approach: string;
  /** Where it happened. */
  readonly hex: string;
}

/** A close combat that both sides stood was settled: by the odds table, or because the defenders were routed. */
export interface CwbCloseCombatDecided {
  /** The winner. */
  readonly side: Side;
  /** Where it happened. */
  readonly hex: string;
}

/** Charges an adjacent enemy hex. */
export interface CwbCloseCombatInput {
  /** Troops that began the phase together, and any leaders in their hex. */
  readonly pieces: ReadonlyArray<string>;
  /** The adjacent enemy hex. */
  readonly hex: string;
}

/** An extended line moves back into its parent's hex. */
export interface CwbCloseUpInput {
  /** The piece's id. */
  readonly piece: string;
}

/** An army, a corps, a division or a lone unit. */
export interface CwbCommand {
  /** Such as Lw or 1/3v. */
  readonly id: string;
  /** A separate brigade, a cavalry brigade and a battery are each a command of one unit, with no leader. */
  readonly level: CwbCommandLevel;
  /** The command that it now belongs to. */
  readonly superior?: string | null;
  /** Who leads it now. */
  readonly leader?: string | null;
  /** Its original leader has fallen or been promoted. */
  readonly leaderLost: boolean;
  /** Its leader is new to it, and has yet to reach its HQ. */
  readonly promoted?: boolean | null;
  /** Its HQ has been overrun, and it must make an emergency retreat. */
  readonly overrun?: boolean | null;
  /** The id of its own order, in force or fulfilled. With none it follows its superior's. */
  readonly order?: string | null;
  /** The last turn on which it took small-arms fire. */
  readonly attackedOn?: number | null;
  /** The last turn on which it fired or closed. */
  readonly foughtOn?: number | null;
  /** The last turn on which its order took it to close with the enemy, off its own ground. */
  readonly closedOn?: number | null;
  /** It has taken small-arms fire since its last Command Phase. */
  readonly checkDue: boolean;
  /** The last turn on which its leader rolled for initiative. */
  readonly initiativeOn?: number | null;
  /** A move that a command owes in its coming Movement Phase. */
  readonly duty?: CwbDuty | null;
  /** It has ended a step of this kind of order, and is still moving into position. */
  readonly settling?: CwbOrderKind | null;
  /** Units whose movement points have bought something, so none are given back. */
  readonly noRefund?: CwbNoRefund | null;
  /** For a lone unit on a goal, the hex where it took that goal up. */
  readonly post?: string | null;
  /** Defensive orders: the turn on which it was attacked with no orders. */
  readonly unorderedSince?: number | null;
  /** Lasting distortion: it can be sent no order. */
  readonly confused?: boolean | null;
  /** A formation's line on the fatigue chart, in a game that has one. */
  readonly fatigue?: CwbFatigue | null;
  /** Surprise moves: turns of movement banked. */
  readonly banked?: number | null;
  /** Surprise moves: the last turn that it banked. */
  readonly bankedOn?: number | null;
  /** Surprise moves: the march has been made. */
  readonly sprung?: boolean | null;
  /** Surprise moves: it has been given away, and must march on half its bank. */
  readonly foundOut?: boolean | null;
}

/** A command's leader, superior or circumstances changed. */
export interface CwbCommandChanged {
  /** One of the two armies. */
  readonly side: Side;
  /** An army, a corps, a division or a lone unit. */
  readonly commandState: CwbCommand;
}

/** How one command fires. What is left out is its superior's. */
export interface CwbCommandFireOrder {
  /** The command's id. */
  readonly command: string;
  /** Its defensive fire. */
  readonly defensiveFire?: CwbFireOrder | null;
  /** The farthest that it fires. */
  readonly longestRange?: number | null;
}

/** How one command fires. What is left out is its superior's. */
export interface CwbCommandFireOrderInput {
  /** The command's id. */
  readonly command: string;
  /** Its defensive fire. */
  readonly defensiveFire?: CwbFireOrder | null;
  /** The farthest that it fires. */
  readonly longestRange?: number | null;
}

/** A separate brigade, a cavalry brigade and a battery are each a command of one unit, with no leader. */
export type CwbCommandLevel = "army" | "corps" | "division" | "unit";

/** Something was noted of a command for a later rule. */
export interface CwbCommandNoted {
  /** One of the two armies. */
  readonly side: Side;
  /** An army, a corps, a division or a lone unit. */
  readonly commandState: CwbCommand;
}

/** A command, and whose order it is under. */
export interface CwbCommandView {
  /** Such as Lw or 1/3v. */
  readonly id: string;
  /** A separate brigade, a cavalry brigade and a battery are each a command of one unit, with no leader. */
  readonly level: CwbCommandLevel;
  /** The command that it now belongs to. */
  readonly superior?: string | null;
  /** Who leads it now. */
  readonly leader?: string | null;
  /** Its original leader has fallen or been promoted. */
  readonly leaderLost: boolean;
  /** Its leader is new to it, and has yet to reach its HQ. */
  readonly promoted?: boolean | null;
  /** Its HQ has been overrun, and it must make an emergency retreat. */
  readonly overrun?: boolean | null;
  /** The id of its own order, in force or fulfilled. With none it follows its superior's. */
  readonly order?: string | null;
  /** The last turn on which it took small-arms fire. */
  readonly attackedOn?: number | null;
  /** The last turn on which it fired or closed. */
  readonly foughtOn?: number | null;
  /** The last turn on which its order took it to close with the enemy, off its own ground. */
  readonly closedOn?: number | null;
  /** It has taken small-arms fire since its last Command Phase. */
  readonly checkDue: boolean;
  /** The last turn on which its leader rolled for initiative. */
  readonly initiativeOn?: number | null;
  /** A move that a command owes in its coming Movement Phase. */
  readonly duty?: CwbDuty | null;
  /** It has ended a step of this kind of order, and is still moving into position. */
  readonly settling?: CwbOrderKind | null;
  /** Units whose movement points have bought something, so none are given back. */
  readonly noRefund?: CwbNoRefund | null;
  /** For a lone unit on a goal, the hex where it took that goal up. */
  readonly post?: string | null;
  /** Defensive orders: the turn on which it was attacked with no orders. */
  readonly unorderedSince?: number | null;
  /** Lasting distortion: it can be sent no order. */
  readonly confused?: boolean | null;
  /** A formation's line on the fatigue chart, in a game that has one. */
  readonly fatigue?: CwbFatigue | null;
  /** Surprise moves: turns of movement banked. */
  readonly banked?: number | null;
  /** Surprise moves: the last turn that it banked. */
  readonly bankedOn?: number | null;
  /** Surprise moves: the march has been made. */
  readonly sprung?: boolean | null;
  /** Surprise moves: it has been given away, and must march on half its bank. */
  readonly foundOut?: boolean | null;
  /** What to call it. */
  readonly name: string;
  /** What to call its leader, if not by his id. */
  readonly leaderName?: string | null;
  /** The command whose order it follows: itself, if it is a corps or acts alone. */
  readonly head: string;
  /** The piece that it is moved by and measured from, if that is on the map. */
  readonly anchor?: string | null;
}

/** A side of a line. */
export type CwbCompass = "north" | "south" | "east" | "west";

/** Something that cuts a step short. */
export interface CwbCondition {
  /** Taking small-arms fire, a known enemy unit coming near, the clock, or a friendly command's arrival. */
  readonly when: CwbTrigger;
  /** For enemyWithin: how near. */
  readonly hexes?: number | null;
  /** For time: when, such as 1862-08-29 06:30. */
  readonly time?: string | null;
  /** For attacked: another friendly command whose being attacked counts instead. For arrived: the command whose HQ or leader must be on the map. */
  readonly of?: string | null;
  /** The step to go to, from 1; 0 ends the order. By default, the following step. */
  readonly goTo?: number | null;
}

/** Something that cuts a step short. */
export interface CwbConditionInput {
  /** Taking small-arms fire, a known enemy unit coming near, the clock, or a friendly command's arrival. */
  readonly when: CwbTrigger;
  /** For enemyWithin: how near. */
  readonly hexes?: number | null;
  /** For time: when, such as 1862-08-29 06:30. */
  readonly time?: string | null;
  /** For attacked: another friendly command whose being attacked counts instead. For arrived: the command whose HQ or leader must be on the map. */
  readonly of?: string | null;
  /** The step to go to, from 1; 0 ends the order. By default, the following step. */
  readonly goTo?: number | null;
}

/** Set the morale state of a unit's stack. It does not retreat or straggle. */
export interface CwbCorrectMoraleInput {
  /** Whose it is. */
  readonly side: Side;
  /** Any unit in the stack. */
  readonly piece: string;
  /** A stack's morale state, from best to worst. */
  readonly morale: CwbMorale;
}

/** Set an order's status. One that is accepted or put in force does away with those before it, as usual. */
export interface CwbCorrectOrderStatusInput {
  /** Whose it is. */
  readonly side: Side;
  /** The order's id, such as U1. */
  readonly order: string;
  /** An order is carried, may be held or delayed, is accepted, and is in force once its leader touches base. The other states are final. */
  readonly status: CwbOrderStatus;
}

/** Put pieces in another hex, or turn them, at no cost. They draw no fire. */
export interface CwbCorrectPlaceInput {
  /** Whose it is. */
  readonly side: Side;
  /** The pieces' ids. They must be on the map. */
  readonly pieces: ReadonlyArray<string>;
  /** Where they should stand. */
  readonly hex: string;
  /** The way that the whole stack should face. By default, as it does. */
  readonly facing?: CwbDirection | null;
}

/** Set a brigade's marks on the loss chart, or a battery's gun points. A unit left with nothing is destroyed. */
export interface CwbCorrectStrengthInput {
  /** Whose it is. */
  readonly side: Side;
  /** A brigade or a battery that is on the map. */
  readonly piece: string;
  /** For a brigade: all its casualties, in strength points. */
  readonly casualties?: number | null;
  /** For a brigade: all its stragglers, in strength points. */
  readonly stragglers?: number | null;
  /** For a battery: the gun points that it has. */
  readonly gunPoints?: number | null;
}

/** One correction under Civil War, Brigade Series. Give exactly one field. */
export type CwbCorrectionInput = OneOf<CwbCorrectionInputFields>;
export interface CwbCorrectionInputFields {
  /** Set a brigade's marks on the loss chart, or a battery's gun points. A unit left with nothing is destroyed. */
  readonly strength: CwbCorrectStrengthInput;
  /** Put pieces in another hex, or turn them, at no cost. They draw no fire. */
  readonly place: CwbCorrectPlaceInput;
  /** Set the morale state of a unit's stack. It does not retreat or straggle. */
  readonly morale: CwbCorrectMoraleInput;
  /** Set an order's status. One that is accepted or put in force does away with those before it, as usual. */
  readonly orderStatus: CwbCorrectOrderStatusInput;
}

/** What is printed on a counter, less the brigades' secret figures. */
export interface CwbCounter {
  /** One of the two armies. */
  readonly side: Side;
  /** Its id. */
  readonly id: string;
  /** What to call it. */
  readonly name: string;
  /** What to print on it: a brigade's commander or nickname, or else its id. */
  readonly shortName: string;
  /** What a counter is. The first three are units. */
  readonly kind: CwbPieceKind;
  /** The command that it starts in, or leads. */
  readonly command: string;
  /** For a leader, from 0 to 4. */
  readonly rating?: number | null;
  /** Where a figure comes from: the publisher (printed), a player's roster, the booklet's set-ups (inferred), real geography redrawn on hexes (fitted), or a model's judgement (estimated). */
  readonly basis?: CwbBasis | null;
}

/** A way over water. Line cannot use a bridge. */
export type CwbCrossing = "bridge" | "ford";

/** By mail: a side said whether play is to wait for its defensive fire. */
export interface CwbDefensiveFireAsked {
  /** One of the two armies. */
  readonly side: Side;
  /** True if it is, from now on. */
  readonly asks: boolean;
}

/** A counter that everyone could see was destroyed. */
export interface CwbDestructionSeen {
  /** Whose it was. */
  readonly side: Side;
  /** Its id. */
  readonly piece: string;
  /** Where it was. */
  readonly hex: string;
}

/** Splits a detachment off a battery. */
export interface CwbDetachGunsInput {
  /** The piece's id. */
  readonly piece: string;
  /** 2 or 3. */
  readonly gunPoints: number;
}

/** A hexside. Rows run west to east. */
export type CwbDirection = "E" | "SE" | "SW" | "W" | "NW" | "NE";

/** A command that is within its superior's radius gives up its goal. */
export interface CwbDropGoalInput {
  /** The command's id. */
  readonly command: string;
}

/** A move that a command owes in its coming Movement Phase. */
export type CwbDuty = "withdraw" | "emergencyRetreat" | "deepRetreat";

/** A corps, or a command acting alone, gives up its orders and falls back. */
export interface CwbEmergencyRetreatInput {
  /** The command's id. */
  readonly command: string;
}

/** Brings a reinforcement onto the map, and moves it on. */
export interface CwbEnterInput {
  /** One unit or wagon at most, with any leaders and HQs. */
  readonly pieces: ReadonlyArray<string>;
  /** Where it enters. By default its entry hex. */
  readonly hex?: string | null;
  /** By default column, mounted or limbered. */
  readonly formation?: CwbFormation | null;
  /** Where to end. With no path, the cheapest way is taken. */
  readonly to?: string | null;
  /** Each hex to enter, in order. */
  readonly path?: ReadonlyArray<string> | null;
  /** Pay no road rates, so as to be free to stack with columns that did. */
  readonly offRoad?: boolean | null;
}

/** Reinforcements entered the map. */
export interface CwbEntered {
  /** One of the two armies. */
  readonly side: Side;
  /** The entry that they came by. */
  readonly entry: string;
  /** The counters as they entered. */
  readonly placed: ReadonlyArray<CwbPiece>;
  /** They took a place in the entry's queue. */
  readonly queued: boolean;
}

/** Takes pieces off the edge of the map, under an order to exit or in an emergency retreat. */
export interface CwbExitInput {
  /** Pieces in one hex, which move together. */
  readonly pieces: ReadonlyArray<string>;
}

/** Reinforcements that are still to come. */
export interface CwbExpectedArrival {
  /** The arrival's id. */
  readonly id: string;
  /** When, as far as is known. */
  readonly time: string;
  /** Where. */
  readonly entry: string;
  /** Pieces, or commands for all of theirs. */
  readonly pieces: ReadonlyArray<string>;
  /** Where a figure comes from: the publisher (printed), a player's roster, the booklet's set-ups (inferred), real geography redrawn on hexes (fitted), or a model's judgement (estimated). */
  readonly basis: CwbBasis;
}

/** A brigade in line extends into an adjacent hex. */
export interface CwbExtendInput {
  /** The piece's id. */
  readonly piece: string;
  /** Where. */
  readonly hex: string;
}

/** Turns a stack, free, in set-up or its own Movement Phase. */
export interface CwbFaceInput {
  /** Where it stands. */
  readonly hex: string;
  /** A hexside. Rows run west to east. */
  readonly facing: CwbDirection;
}

/** A stack turned. */
export interface CwbFaced {
  /** One of the two armies. */
  readonly side: Side;
  /** Where it stands. */
  readonly hex: string;
  /** A hexside. Rows run west to east. */
  readonly facing: CwbDirection;
}

/** What befell a leader. */
export type CwbFate = "unhurt" | "wounded" | "killed";

/** A formation's line on the fatigue chart, in a game that has one. */
export interface CwbFatigue {
  /** How many are marked. */
  readonly boxes: number;
  /** The last turn on which it exerted itself. */
  readonly markedOn: number;
  /** The boxes that that turn was worth. */
  readonly marked: number;
}

/** A road, railroad, watercourse, crossing or area. Orders may name it. */
export interface CwbFeature {
  /** Its id. */
  readonly id: string;
  /** Its name. */
  readonly name: string;
  /** Such as road, water or forest. */
  readonly kind: string;
  /** For a road, or a railroad that serves as one: its class. */
  readonly road?: CwbRoad | null;
  /** Where a figure comes from: the publisher (printed), a player's roster, the booklet's set-ups (inferred), real geography redrawn on hexes (fitted), or a model's judgement (estimated). */
  readonly basis: CwbBasis;
  /** Its hexes; for a road, in order. */
  readonly hexes: ReadonlyArray<string>;
}

/** Fires each of the seat's units that has a target, each where it adds most. The phase goes on. */
export interface CwbFireAtWillInput {
  /** Only the units of these commands. By default, all. */
  readonly commands?: ReadonlyArray<string> | null;
  /** The farthest that any fires. By default, as far as it can. */
  readonly longestRange?: number | null;
  /** The artillery ammunition that must be left. By default, none. */
  readonly ammunitionKept?: number | null;
}

/** Units had a target, and did not fire at will. */
export interface CwbFireHeld {
  /** One of the two armies. */
  readonly side: Side;
  /** The units. */
  readonly pieces: ReadonlyArray<string>;
  /** They were told to hold; their targets were too far; their ammunition was to be kept; or to join a fire would have weakened it. */
  readonly heldFor: CwbFireHeldFor;
}

/** They were told to hold; their targets were too far; their ammunition was to be kept; or to join a fire would have weakened it. */
export type CwbFireHeldFor = "orders" | "range" | "ammunition" | "noGain";

/** Fires at a hex. */
export interface CwbFireInput {
  /** The units that fire together. */
  readonly firers: ReadonlyArray<string>;
  /** The hex fired on. */
  readonly target: string;
  /** Whether to fire at the guns there, or the troops. Only artillery may pick out guns beneath troops. By default the top unit, or the troops beneath guns that have been fired on. */
  readonly atGuns?: boolean | null;
}

/** One result of the fire table. */
export interface CwbFireOdds {
  /** The chart's cell. */
  readonly result: string;
  /** Out of 36. */
  readonly chances: number;
}

/** Fire every unit where it does most, hold all fire, or stop and ask. Both sides are told when anyone is to ask. */
export type CwbFireOrder = "atWill" | "hold" | "ask";

/** What each firer gave to the fire that follows, for their owner. */
export interface CwbFirePointsCounted {
  /** One of the two armies. */
  readonly side: Side;
  /** Each firing unit. */
  readonly firers: ReadonlyArray<CwbFirer>;
  /** Their total, before rounding. */
  readonly firePoints: number;
  /** Artillery ammunition used. */
  readonly ammunitionSpent: number;
  /** It used up their fire for the phase. */
  readonly aimed: boolean;
}

/** What a fire would be. */
export interface CwbFirePreview {
  /** What each unit gives. */
  readonly firers: ReadonlyArray<CwbFirer>;
  /** Their total, before rounding down. */
  readonly firePoints: number;
  /** The column shifts. */
  readonly modifiers: ReadonlyArray<Modifier>;
  /** The column, after shifts. */
  readonly column: string;
  /** Each result that can come up. */
  readonly odds: ReadonlyArray<CwbFireOdds>;
  /** The mean loss, in points. */
  readonly expectedLosses: number;
  /** The artillery ammunition that it would use. */
  readonly ammunition: number;
}

/** A hex was fired on. */
export interface CwbFired {
  /** The side that fired. */
  readonly side: Side;
  /** The hexes that it fired from. */
  readonly from: ReadonlyArray<string>;
  /** The target hex. */
  readonly hex: string;
  /** A fire phase, fire drawn by the enemy's move, or one side of a close combat. */
  readonly occasion: CwbOccasion;
  /** The id of the target stack's top counter, if everyone can see it. */
  readonly topCounter?: string | null;
  /** The target was artillery. */
  readonly atGuns: boolean;
  /** Some of the fire was flank fire. */
  readonly flank: boolean;
  /** From the nearest firer; 0 in close combat. */
  readonly range: number;
  /** The fire table's column, after shifts. */
  readonly column: string;
  /** The chart's cell. */
  readonly result: string;
  /** The points that the result calls for, once a half is rounded. */
  readonly losses: number;
}

/** A target that cannot be fired on again in this phase. */
export interface CwbFiredOn {
  /** Its hex. */
  readonly hex: string;
  /** It was the guns there, and not the troops. */
  readonly atGuns: boolean;
}

/** One unit's part in a fire. */
export interface CwbFirer {
  /** The unit. */
  readonly piece: string;
  /** In hexes; 0 in close combat. */
  readonly range: number;
  /** Its fire points, after halving. Guns that are pooled share the pool's. */
  readonly points: number;
}

/** A wing of a line, as it faces. */
export type CwbFlank = "left" | "right";

/** Infantry in column buys 2 more movement points with a straggler check. */
export interface CwbForceMarchInput {
  /** The piece's id. */
  readonly piece: string;
}

/** A brigade bought 2 more movement points. */
export interface CwbForceMarched {
  /** One of the two armies. */
  readonly side: Side;
  /** The piece's id. */
  readonly piece: string;
}

/** How a unit is drawn up. Only line and unlimbered fire. */
export type CwbFormation = "line" | "column" | "mounted" | "unlimbered" | "limbered";

/** A unit changed formation. */
export interface CwbFormationChanged {
  /** One of the two armies. */
  readonly side: Side;
  /** The piece's id. */
  readonly piece: string;
  /** How a unit is drawn up. Only line and unlimbered fire. */
  readonly formation: CwbFormation;
  /** Its movement points spent in all, measured in its new allowance. */
  readonly spent: number;
}

/** A general rule, as the viewer knows it to stand. */
export interface CwbGeneralRule {
  /** Its list in the scenario's files, such as arrivals or orderLimits. */
  readonly kind: string;
  /** What it is called. */
  readonly name: string;
  /** Its case in the booklet. */
  readonly rule?: string | null;
  /** The only side that it is for. */
  readonly side?: Side | null;
  /** When it happens, or how long it applies, in words. */
  readonly condition?: string | null;
  /** It applies now. Absent if that is a secret. */
  readonly inForce?: boolean | null;
  /** For a rule that waits for something: it has come. Absent if that is a secret. */
  readonly happened?: boolean | null;
}

/** A divisional goal carried by a corps order. */
export interface CwbGoal {
  /** The division, cavalry brigade or battery. */
  readonly command: string;
  /** What to do, in order. */
  readonly steps: ReadonlyArray<CwbStep>;
}

/** A divisional goal carried by a corps order. */
export interface CwbGoalInput {
  /** The division, cavalry brigade or battery. */
  readonly command: string;
  /** What to do, in order. */
  readonly steps: ReadonlyArray<CwbStepInput>;
}

/** A stack ignored a retreat of one hex, as it was entitled to. */
export interface CwbGroundHeld {
  /** One of the two armies. */
  readonly side: Side;
  /** Where it happened. */
  readonly hex: string;
}

/** A battery limbered in the face of the enemy. */
export interface CwbGunLossChecked {
  /** One of the two armies. */
  readonly side: Side;
  /** The battery. */
  readonly piece: string;
  /** The gun points that it left behind. */
  readonly losses: number;
}

/** A battery lost, detached or took in guns. */
export interface CwbGunPointsChanged {
  /** One of the two armies. */
  readonly side: Side;
  /** The piece's id. */
  readonly piece: string;
  /** What it now has. */
  readonly gunPoints: number;
  /** How many it lost. Absent where guns were detached or given back. */
  readonly gunPointsLost?: number | null;
}

/** Always do it, never do it, or stop and ask. */
export type CwbHabit = "always" | "never" | "ask";

/** A hex. Its centre is at x = across / 2 and y = row × √3 / 2, in hex widths. */
export interface CwbHex {
  /** Such as B25.10: sheet B, row 25, hex 10. */
  readonly name: string;
  /** From 1 at the top of the page. The row in its name may differ. */
  readonly row: number;
  /** Half hexes from the left. Its neighbours are ±2 in its row, and ±1 in the rows beside it. */
  readonly across: number;
  /** In levels of 30 feet. */
  readonly level: number;
  /** What covers a hex. */
  readonly terrain: CwbTerrain;
}

/** A side of a hex that has something on it. Each is listed from both its hexes. */
export interface CwbHexside {
  /** The hex. */
  readonly hex: string;
  /** Which of its sides. */
  readonly direction: CwbDirection;
  /** A class of road. */
  readonly road?: CwbRoad | null;
  /** Rivers and creeks are crossed only at a bridge or ford. */
  readonly water?: CwbWater | null;
  /** A way over water. Line cannot use a bridge. */
  readonly crossing?: CwbCrossing | null;
  /** Two levels, or a mark on the map, make a slope; three make an extreme one. */
  readonly slope?: CwbSlope | null;
  /** It shelters this hex from fire that comes through it. */
  readonly protective: boolean;
  /** That shelter is a trench. */
  readonly trench: boolean;
}

/** Once a day: an order in person to each corps leader at the army HQ, for the cost of one. */
export interface CwbHoldConferenceInput {
  /** One a corps. */
  readonly orders: ReadonlyArray<CwbOrderTextInput>;
}

/** What an initiative roll would need. */
export interface CwbInitiativePreview {
  /** On two dice. */
  readonly needs: number;
  /** A step of it would count as an attack, whatever it is called. */
  readonly attacks: boolean;
  /** Of success, out of 36. A loose cannon has 1. */
  readonly chances: number;
  /** The anti-initiative of those above him. */
  readonly modifiers: ReadonlyArray<Modifier>;
}

/** A leader tried to act on his own. */
export interface CwbInitiativeRolled {
  /** One of the two armies. */
  readonly side: Side;
  /** The command's id. */
  readonly command: string;
  /** Whether the roll succeeded. */
  readonly passed: boolean;
}

/** The army commander sends or gives an order. */
export interface CwbIssueOrderInput {
  /** The command that is to carry it out. */
  readonly command: string;
  /** What to do, in order. */
  readonly steps: ReadonlyArray<CwbStepInput>;
  /** The order in the writer's own words. It binds nobody. */
  readonly text?: string | null;
  /** For a corps: goals for those of its divisions that are in radius. */
  readonly goals?: ReadonlyArray<CwbGoalInput> | null;
  /** A division's move to another corps, or to the army's direct command. */
  readonly transfer?: CwbTransferInput | null;
  /** A change to a wing, in a game whose booklet has them. */
  readonly wing?: CwbWingInput | null;
  /** A surprise move along its first step's route; needs that option. */
  readonly surprise?: boolean | null;
  /** How an army commander's order travels. */
  readonly method: CwbMethod;
}

/** Double-blind: where an enemy stack was when sight of it was lost. */
export interface CwbLastSeen {
  /** One side's counters in one hex, as they look from across the table. */
  readonly stack: CwbStack;
  /** The turn on which that was. */
  readonly turn: number;
  /** That turn's time. */
  readonly time: string;
}

/** A leader was with a stack that took casualties. */
export interface CwbLeaderChecked {
  /** One of the two armies. */
  readonly side: Side;
  /** His id. */
  readonly leader: string;
  /** What befell a leader. */
  readonly fate: CwbFate;
}

/** A wagon issued supplies, or was refilled. */
export interface CwbLoadChanged {
  /** One of the two armies. */
  readonly side: Side;
  /** The piece's id. */
  readonly piece: string;
  /** What it now carries. */
  readonly load: number;
}

/** A leader lost his head, and the enemy is to write his order. */
export interface CwbLooseCannon {
  /** One of the two armies. */
  readonly side: Side;
  /** His id. Empty in double-blind play, unless he is with a stack that everyone can see. */
  readonly leader: string;
  /** Whether he had accepted orders. */
  readonly hasOrders: boolean;
}

/** Stand still, march away from the army that he is fighting, or attack its nearest unit. */
export type CwbLooseCannonOrder = "await" | "withdraw" | "attack";

/** A brigade's marks on the loss chart. */
export interface CwbLosses {
  /** The brigade. */
  readonly id: string;
  /** Strength points lost for good, those before the scenario included. */
  readonly casualties: number;
  /** Strength points that may yet be recovered. */
  readonly stragglers: number;
}

/** Friends in a retreat's path; auto does whichever leaves them in better order. */
export type CwbMakeWay = "auto" | "stepAside" | "join" | "ask";

/** How pieces came to move. Only a march or a charge spends movement points. */
export type CwbManner = "march" | "charge" | "retreat" | "displacement";

/** The battlefield. It is a reconstruction, and every height is model-estimated. */
export interface CwbMap {
  /** The battlefield's name. */
  readonly name: string;
  /** Whose data it uses. Show this wherever the map is shown. */
  readonly credit?: string | null;
  /** Degrees clockwise from the top of the page to north: 0, or 90 if the rows run north and south. `row`, `across` and directions such as NE go by the page. */
  readonly northAngle: number;
  /** Every hex in play. */
  readonly hexes: ReadonlyArray<CwbHex>;
  /** The sides that have a road, water, a slope or cover. */
  readonly hexsides: ReadonlyArray<CwbHexside>;
  /** The named features. */
  readonly features: ReadonlyArray<CwbFeature>;
  /** The places and entries. */
  readonly places: ReadonlyArray<CwbPlace>;
}

/** How a command moves: in column by road, or abreast in line. */
export type CwbMarchOrder = "column" | "line";

/** Before anything moves, on the hour: marks a brigade for straggler recovery. */
export interface CwbMarkRecoveryInput {
  /** The brigade. */
  readonly brigade: string;
  /** For a destroyed brigade, where it is to re-form. */
  readonly hex?: string | null;
}

/** Merges one battery into another in its hex. */
export interface CwbMergeGunsInput {
  /** The piece's id. */
  readonly piece: string;
  /** The battery that remains. */
  readonly into: string;
}

/** How an army commander's order travels. */
export type CwbMethod = "aideOral" | "aideWritten" | "inPerson";

/** A stack's morale state, from best to worst. */
export type CwbMorale = "bloodLust" | "normal" | "shaken" | "disorganized" | "routed";

/** Units passed into another morale state. */
export interface CwbMoraleChanged {
  /** One of the two armies. */
  readonly side: Side;
  /** The pieces' ids. */
  readonly pieces: ReadonlyArray<string>;
  /** A stack's morale state, from best to worst. */
  readonly morale: CwbMorale;
}

/** The outcome of a morale check. Every unit of the stack passes into the state given. */
export interface CwbMoraleChecked {
  /** One of the two armies. */
  readonly side: Side;
  /** Where it happened. */
  readonly hex: string;
  /** The chart's cell. */
  readonly result: string;
  /** The stack's state afterwards. */
  readonly morale: CwbMorale;
}

/** A brigade's quality, A best. */
export type CwbMoraleRating = "A" | "B" | "C" | "D" | "E";

/** The workings of a morale check, for the stack's owner. Blood lust kept is BL, and lost NE. */
export interface CwbMoraleRolled {
  /** One of the two armies. */
  readonly side: Side;
  /** Where it happened. */
  readonly hex: string;
  /** The chart's cell. */
  readonly result: string;
}

/** Moves pieces. They may move again while they have points left. */
export interface CwbMoveInput {
  /** Pieces in one hex, which move together. */
  readonly pieces: ReadonlyArray<string>;
  /** Where to end. With no path, the cheapest way is taken. */
  readonly to?: string | null;
  /** Each hex to enter, in order. */
  readonly path?: ReadonlyArray<string> | null;
  /** Pay no road rates, so as to be free to stack with columns that did. */
  readonly offRoad?: boolean | null;
  /** By default, that of the stack joined, or else the way they were going. */
  readonly facing?: CwbDirection | null;
}

/** Pieces moved together. */
export interface CwbMoved {
  /** One of the two armies. */
  readonly side: Side;
  /** The pieces' ids. */
  readonly pieces: ReadonlyArray<string>;
  /** The hexes entered, in order. */
  readonly path: ReadonlyArray<string>;
  /** How pieces came to move. Only a march or a charge spends movement points. */
  readonly manner: CwbManner;
  /** What each piece paid. */
  readonly costs: ReadonlyArray<number>;
  /** They moved at road rate. */
  readonly usedRoad: boolean;
  /** Road columns: the hexes behind them that the column fills. */
  readonly tail?: ReadonlyArray<string> | null;
  /** They can go no farther, except into close combat. */
  readonly halted: boolean;
  /** They went on top of the stack there, and not beneath it. */
  readonly onTop: boolean;
  /** The way the whole stack there now faces. */
  readonly facing: CwbDirection;
}

/** An army took the field. */
export interface CwbMustered {
  /** One of the two armies. */
  readonly side: Side;
  /** Its chain of command. */
  readonly commands: ReadonlyArray<CwbCommand>;
  /** Its brigades' losses at the start. */
  readonly lossChart: ReadonlyArray<CwbLosses>;
  /** Its artillery ammunition; absent if unlimited. */
  readonly startingAmmunition?: number | null;
}

/** What to call a piece or a command. */
export interface CwbName {
  /** One of the two armies. */
  readonly side: Side;
  /** What an id stands for. A lone brigade or battery is both. */
  readonly of: CwbNamed;
  /** As views, events and actions give it. */
  readonly id: string;
  /** For a sentence or a tooltip. */
  readonly name: string;
  /** For a counter. An extended line has its brigade's. */
  readonly shortName: string;
  /** For an extended line, its brigade; for a detachment, its battery. */
  readonly parent?: string | null;
}

/** What an id stands for. A lone brigade or battery is both. */
export type CwbNamed = "piece" | "command";

/** The nearest that a brigade or an HQ has been to where a step sends it. */
export interface CwbNearest {
  /** Its id. */
  readonly piece: string;
  /** In a straight line to the objective. */
  readonly hexes: number;
  /** In leader movement points along the route, to the next waypoint or else the objective. */
  readonly points: number;
}

/** One way for a side to better its result, if nothing else changes. */
export interface CwbNeed {
  /** One of the two armies. */
  readonly side: Side;
  /** What it would then have: a level of victory, draw, or smaller defeat. */
  readonly level: string;
  /** How many more points it takes, if it is by the score. */
  readonly points?: number | null;
  /** What is not yet so, as clauses. One that the viewer cannot test is listed, and says so. */
  readonly wants: ReadonlyArray<string>;
}

/** Units whose movement points have bought something, so none are given back. */
export interface CwbNoRefund {
  /** The turn in which they spent them. */
  readonly turn: number;
  /** Their ids; for an extended line, its brigade's. */
  readonly pieces: ReadonlyArray<string>;
}

/** A turn in which a command did less than its order asked. */
export interface CwbObedienceNote {
  /** When. */
  readonly turn: number;
  /** Which command. */
  readonly command: string;
  /** In what way. */
  readonly note: string;
}

/** A command did not do as it was ordered this turn. */
export interface CwbObedienceNoted {
  /** One of the two armies. */
  readonly side: Side;
  /** The command's id. */
  readonly command: string;
  /** In what way. */
  readonly note: string;
}

/** Ground that scores for the side that was last in every hex of it. */
export interface CwbObjective {
  /** What to call it. */
  readonly name: string;
  /** Its hexes. */
  readonly hexes: ReadonlyArray<string>;
  /** What it scores. */
  readonly points: number;
  /** The only side that can score it. */
  readonly side?: Side | null;
  /** The hexes that this side was last in. */
  readonly held: ReadonlyArray<string>;
  /** Those that the enemy was last in. */
  readonly lost: ReadonlyArray<string>;
}

/** What a command that acts alone may do, and must, just now. */
export interface CwbObligations {
  /** The command's id. */
  readonly command: string;
  /** The hexes in which its units may enter a ZOC, charge or close with the enemy with no order to. */
  readonly ownGround: ReadonlyArray<string>;
  /** It has a step that has started and still needs it to move. */
  readonly underWay: boolean;
  /** While it has, the hexes in which its HQ may end a move, within any bounds. */
  readonly corridor: ReadonlyArray<string>;
  /** That step counts as an attack, whatever it is called. */
  readonly attacking: boolean;
  /** Its units may close with the enemy off its own ground. */
  readonly mayClose: boolean;
  /** The brigades of which half must press on in each Movement Phase, while the step is under way. */
  readonly fit: ReadonlyArray<string>;
  /** Those of them that have so far in this phase. */
  readonly pressing: ReadonlyArray<string>;
  /** The brigades that its order or the scenario spares. */
  readonly reserve: ReadonlyArray<string>;
  /** In its Movement Phase: the turn would be a lapse if the phase ended now. */
  readonly lapsing: boolean;
  /** Its lapses in a row. After one, a turn that is `lapsing` has its advance made by the service. */
  readonly lapses: number;
}

/** A fire phase, fire drawn by the enemy's move, or one side of a close combat. */
export type CwbOccasion = "aimed" | "drawn" | "closeDefence" | "closeAttack";

/** The odds table's workings, which betray both sides' strength. For the referee. */
export interface CwbOddsWeighed {
  /** Where it happened. */
  readonly hex: string;
  /** The attacker's points. */
  readonly attackPoints: number;
  /** The defender's points. */
  readonly defencePoints: number;
  /** The odds. */
  readonly column: string;
  /** The chart's cell. */
  readonly result: string;
}

/** A kind of action that a piece can take now. */
export interface CwbOffer {
  /** The action's kind. */
  readonly kind: string;
  /** What a legal action is about, and what else could go in its example. */
  readonly choices: CwbChoices;
}

/** An entry in a side's order log. */
export interface CwbOrder {
  /** Counted by side: U1, U2 or C1, C2. */
  readonly id: string;
  /** The command that is to carry it out. */
  readonly command: string;
  /** What to do, in order. */
  readonly steps: ReadonlyArray<CwbStep>;
  /** The order in the writer's own words. It binds nobody. */
  readonly text?: string | null;
  /** For a corps: goals for those of its divisions that are in radius. */
  readonly goals?: ReadonlyArray<CwbGoal> | null;
  /** A division's move to another corps, or to the army's direct command. */
  readonly transfer?: CwbTransfer | null;
  /** A change to a wing, in a game whose booklet has them. */
  readonly wing?: CwbWing | null;
  /** A surprise move along its first step's route; needs that option. */
  readonly surprise?: boolean | null;
  /** Where an order came from. */
  readonly source: CwbOrderSource;
  /** Only a complex order allows offence. */
  readonly kind: CwbOrderKind;
  /** It is a divisional goal, which frees its command from radius. */
  readonly goal: boolean;
  /** The leader who gave it. */
  readonly sender?: string | null;
  /** How an army commander's order travels. */
  readonly method?: CwbMethod | null;
  /** The turn on which it was written; 0 before play. */
  readonly written: number;
  /** The turn on which it reaches its command. */
  readonly arrives: number;
  /** An order is carried, may be held or delayed, is accepted, and is in force once its leader touches base. The other states are final. */
  readonly status: CwbOrderStatus;
  /** The turn on which it reached this status and step. */
  readonly since: number;
  /** The present step, from 1. */
  readonly step: number;
  /** How many of that step's waypoints have been passed. */
  readonly waypoint: number;
}

/** Only a complex order allows offence. */
export type CwbOrderKind = "simple" | "complex";

/** Writes an enemy loose cannon his order for this turn. */
export interface CwbOrderLooseCannonInput {
  /** Move, attack or await. */
  readonly task: CwbTask;
  /** A hex or a place, for move and attack. */
  readonly objective?: string | null;
}

/** What an order would be. */
export interface CwbOrderPreview {
  /** Only a complex order allows offence. */
  readonly kind: CwbOrderKind;
  /** A step of it would count as an attack, whatever it is called. */
  readonly attacks: boolean;
  /** In command points. */
  readonly cost: number;
  /** The turn on which it would arrive. */
  readonly arrives: number;
  /** That turn's time; absent if the scenario ends first. */
  readonly time?: string | null;
  /** What makes up its acceptance value, and any column shift. */
  readonly modifiers: ReadonlyArray<Modifier>;
  /** The acceptance table's column. */
  readonly column: string;
  /** Each result that can come up. */
  readonly odds: ReadonlyArray<CwbAcceptanceOdds>;
  /** What it would give the enemy, once sent and accepted, where a booklet charges for orders. */
  readonly victoryPoints: number;
  /** What it would go on giving him in each turn after that. */
  readonly victoryPointsEachTurn: number;
}

/** An order reached a new status, step or waypoint. */
export interface CwbOrderProgressed {
  /** One of the two armies. */
  readonly side: Side;
  /** The order's id. */
  readonly orderId: string;
  /** An order is carried, may be held or delayed, is accepted, and is in force once its leader touches base. The other states are final. */
  readonly orderStatus: CwbOrderStatus;
  /** Its present step, from 1. */
  readonly step: number;
  /** How many of that step's waypoints have been passed. */
  readonly waypoint: number;
}

/** Where an order came from. */
export type CwbOrderSource = "scenario" | "army" | "corps" | "initiative" | "looseCannon" | "panic";

/** An order is carried, may be held or delayed, is accepted, and is in force once its leader touches base. The other states are final. */
export type CwbOrderStatus = "carried" | "held" | "delay1" | "delay2" | "accepted" | "inForce" | "distorted" | "fulfilled" | "cancelled" | "stopped";

/** An order, before it is sent. */
export interface CwbOrderTextInput {
  /** The command that is to carry it out. */
  readonly command: string;
  /** What to do, in order. */
  readonly steps: ReadonlyArray<CwbStepInput>;
  /** The order in the writer's own words. It binds nobody. */
  readonly text?: string | null;
  /** For a corps: goals for those of its divisions that are in radius. */
  readonly goals?: ReadonlyArray<CwbGoalInput> | null;
  /** A division's move to another corps, or to the army's direct command. */
  readonly transfer?: CwbTransferInput | null;
  /** A change to a wing, in a game whose booklet has them. */
  readonly wing?: CwbWingInput | null;
  /** A surprise move along its first step's route; needs that option. */
  readonly surprise?: boolean | null;
}

/** An order was entered in the log. */
export interface CwbOrderWritten {
  /** One of the two armies. */
  readonly side: Side;
  /** An entry in a side's order log. */
  readonly order: CwbOrder;
}

/** A side spent a panic demand. */
export interface CwbPanicDemanded {
  /** One of the two armies. */
  readonly side: Side;
}

/** An army answered a panic demand. */
export interface CwbPanicRolled {
  /** One of the two armies. */
  readonly side: Side;
  /** Whether it kept its nerve. */
  readonly passed: boolean;
}

/** A part of a side's turn. In defensiveFire the other side fires; rally needs no action. */
export type CwbPhase = "setUp" | "command" | "movement" | "defensiveFire" | "offensiveFire" | "rally" | "over";

/** Play moved on to a new phase. */
export interface CwbPhaseBegan {
  /** The turn, from 1. */
  readonly turn: number;
  /** The game's time, such as 1862-08-28 17:00. */
  readonly time: string;
  /** Whose turn it is. */
  readonly side: Side;
  /** A part of a side's turn. In defensiveFire the other side fires; rally needs no action. */
  readonly phase: CwbPhase;
}

/** A counter, as its owner knows it. */
export interface CwbPiece {
  /** Unique on its side, such as 4/1/3v, Hatch or Lw HQ. An extended line adds +1 or +2 to its brigade's. */
  readonly id: string;
  /** What a counter is. The first three are units. */
  readonly kind: CwbPieceKind;
  /** The command that it belongs to, or that a leader leads. */
  readonly command: string;
  /** Where it stands. */
  readonly hex: string;
  /** Its place in the stack: the lowest number is on top. */
  readonly layer: number;
  /** A hexside. Rows run west to east. */
  readonly facing: CwbDirection;
  /** How a unit is drawn up. Only line and unlimbered fire. */
  readonly formation?: CwbFormation | null;
  /** A stack's morale state, from best to worst. */
  readonly morale: CwbMorale;
  /** Low on small-arms ammunition. */
  readonly lowAmmo: boolean;
  /** For troops, their line on the loss chart. It differs from the id for an extended line. */
  readonly brigade?: string | null;
  /** For artillery, its strength. */
  readonly gunPoints?: number | null;
  /** For a wagon, the supply points that it carries. */
  readonly load?: number | null;
  /** Where it began its side's latest Movement Phase. */
  readonly origin: string;
  /** Movement points spent in that phase. */
  readonly spent: number;
  /** How many times it has bought 2 more points in that phase. */
  readonly forcedMarches: number;
  /** It changed formation in that phase. */
  readonly changedFormation: boolean;
  /** If it did, the formation in which it began. */
  readonly originFormation?: CwbFormation | null;
  /** It moved at road rate in that phase. */
  readonly usedRoad: boolean;
  /** Road columns: the hexes behind it that its column fills, until it next moves or deploys. */
  readonly tail?: ReadonlyArray<string> | null;
  /** It can go no farther in that phase, except into close combat. */
  readonly halted: boolean;
  /** It began that phase out of command radius. */
  readonly outOfRadius: boolean;
  /** It was set up out of radius, and may stay there until it moves. */
  readonly excused: boolean;
  /** The last turn on which it left its hex; -1 if it never has. */
  readonly movedOn: number;
  /** It has fired in this player's turn. */
  readonly fired: boolean;
  /** It is marked for straggler recovery. */
  readonly recovering: boolean;
}

/** What a counter is. The first three are units. */
export type CwbPieceKind = "infantry" | "cavalry" | "artillery" | "leader" | "hq" | "wagon" | "train";

/** One of an army's own counters. */
export interface CwbPieceView {
  /** Unique on its side, such as 4/1/3v, Hatch or Lw HQ. An extended line adds +1 or +2 to its brigade's. */
  readonly id: string;
  /** What a counter is. The first three are units. */
  readonly kind: CwbPieceKind;
  /** The command that it belongs to, or that a leader leads. */
  readonly command: string;
  /** Where it stands. */
  readonly hex: string;
  /** Its place in the stack: the lowest number is on top. */
  readonly layer: number;
  /** A hexside. Rows run west to east. */
  readonly facing: CwbDirection;
  /** How a unit is drawn up. Only line and unlimbered fire. */
  readonly formation?: CwbFormation | null;
  /** A stack's morale state, from best to worst. */
  readonly morale: CwbMorale;
  /** Low on small-arms ammunition. */
  readonly lowAmmo: boolean;
  /** For troops, their line on the loss chart. It differs from the id for an extended line. */
  readonly brigade?: string | null;
  /** For artillery, its strength. */
  readonly gunPoints?: number | null;
  /** For a wagon, the supply points that it carries. */
  readonly load?: number | null;
  /** Where it began its side's latest Movement Phase. */
  readonly origin: string;
  /** Movement points spent in that phase. */
  readonly spent: number;
  /** How many times it has bought 2 more points in that phase. */
  readonly forcedMarches: number;
  /** It changed formation in that phase. */
  readonly changedFormation: boolean;
  /** If it did, the formation in which it began. */
  readonly originFormation?: CwbFormation | null;
  /** It moved at road rate in that phase. */
  readonly usedRoad: boolean;
  /** Road columns: the hexes behind it that its column fills, until it next moves or deploys. */
  readonly tail?: ReadonlyArray<string> | null;
  /** It can go no farther in that phase, except into close combat. */
  readonly halted: boolean;
  /** It began that phase out of command radius. */
  readonly outOfRadius: boolean;
  /** It was set up out of radius, and may stay there until it moves. */
  readonly excused: boolean;
  /** The last turn on which it left its hex; -1 if it never has. */
  readonly movedOn: number;
  /** It has fired in this player's turn. */
  readonly fired: boolean;
  /** It is marked for straggler recovery. */
  readonly recovering: boolean;
  /** What to call it. */
  readonly name: string;
  /** For troops, this counter's share of its brigade's fire level, such as AB. */
  readonly fireLevel?: string | null;
  /** That share in quarters: C is 1, B 2 and A 4. 0 for anything but troops. */
  readonly quarters: number;
  /** Movement points left in its side's latest Movement Phase. */
  readonly movementLeft: number;
}

/** Counters were put on the map, or put down again differently. */
export interface CwbPiecesPlaced {
  /** One of the two armies. */
  readonly side: Side;
  /** The counters as they now are. */
  readonly placed: ReadonlyArray<CwbPiece>;
  /** No other event tells of it, so it is not bookkeeping. */
  readonly isNews?: boolean | null;
}

/** Counters left the map. */
export interface CwbPiecesRemoved {
  /** One of the two armies. */
  readonly side: Side;
  /** The pieces' ids. */
  readonly pieces: ReadonlyArray<string>;
  /** Why counters left the map. */
  readonly removal: CwbRemoval;
}

/** A named hex, such as a farm, a hill or an entry. Orders may name it. */
export interface CwbPlace {
  /** Its name. */
  readonly name: string;
  /** Where. */
  readonly hex: string;
  /** Where a figure comes from: the publisher (printed), a player's roster, the booklet's set-ups (inferred), real geography redrawn on hexes (fitted), or a model's judgement (estimated). */
  readonly basis: CwbBasis;
}

/** Set-up: puts a piece in another hex that the scenario allows. */
export interface CwbPlaceInput {
  /** The piece's id. */
  readonly piece: string;
  /** Where. */
  readonly hex: string;
}

/** What Game.warnings would say of one of a plan's actions, once those before it are done. */
export interface CwbPlanWarning {
  /** Its place in `actions`, from 0. */
  readonly action: number;
  /** Stable and in capitals, such as DRAWS_FIRE. */
  readonly code: string;
  /** What would happen, for the player. */
  readonly message: string;
  /** The rulebook's case, where a rule is the cause. */
  readonly rule?: string | null;
}

/** The input of a closeCombat action. */
export interface CwbPlannedCharge {
  /** The attackers. */
  readonly pieces: ReadonlyArray<string>;
  /** The enemy's hex. */
  readonly hex: string;
}

/** Where a piece would stand once the actions are done. */
export interface CwbPlannedPiece {
  /** Its id. */
  readonly piece: string;
  /** Where. */
  readonly hex: string;
  /** How a unit is drawn up. Only line and unlimbered fire. */
  readonly formation?: CwbFormation | null;
  /** A hexside. Rows run west to east. */
  readonly facing: CwbDirection;
}

/** One thing that scores. */
export interface CwbPoints {
  /** One of the two armies. */
  readonly side: Side;
  /** How much. */
  readonly points: number;
  /** Why. */
  readonly reason: string;
}

/** Take the default, or stop and ask. */
export type CwbPrompting = "auto" | "ask";

/** What a viewer can ask under Civil War, Brigade Series, answered from his own knowledge. A question that the rules refuse gives null, and an error with a code and the rule. */
export interface CwbQuestions {
  /** The battlefield. */
  readonly map?: CwbMap | null;
  /** Both armies' counters, whether or not this scenario uses them. */
  readonly forces?: ReadonlyArray<CwbCounter> | null;
  /** What to call every piece and command that a view can hold. Only a new detachment of guns adds to it. */
  readonly names?: ReadonlyArray<CwbName> | null;
  /** The scenario's turn track. */
  readonly turns?: ReadonlyArray<CwbTurn> | null;
  /** Where pieces can end a move now. For reinforcements, where `enter` can take them. */
  readonly reach?: ReadonlyArray<CwbReachable> | null;
  /** The legal actions of one piece. */
  readonly offers?: ReadonlyArray<CwbOffer> | null;
  /** What can be fired at. */
  readonly targets?: ReadonlyArray<CwbTarget> | null;
  /** The hexes that a unit could fire into, by its arc, range and line of sight, once in line or unlimbered. */
  readonly fieldOfFire?: ReadonlyArray<string> | null;
  /** Whether there is a line of fire between two hexes, as far as the viewer knows who stands between. */
  readonly sight?: CwbSight | null;
  /** Double-blind: the hexes in which a side would not see an enemy stack. In other games there are none. */
  readonly fog?: ReadonlyArray<string> | null;
  /** A fire's column, shifts and exact odds. Guns beneath troops are taken to be unlimbered. */
  readonly previewFire?: CwbFirePreview | null;
  /** Whether a close combat may be made, and on what terms. */
  readonly previewCloseCombat?: CwbChargePreview | null;
  /** An army order's cost, its time on the way and its odds, if the receiver's orders are then as they are now. */
  readonly previewOrder?: CwbOrderPreview | null;
  /** A leader's odds of initiative. */
  readonly previewInitiative?: CwbInitiativePreview | null;
  /** How a whole command might go toward a hex in this phase: ordinary actions, for actAll. */
  readonly planMove?: MovePlan | null;
  /** How a command might carry out its written orders in this Movement Phase: ordinary actions, for actAll. */
  readonly planOrders?: MovePlan | null;
  /** The ground that scores, and what losses and variants cost. */
  readonly victoryTerms?: CwbVictoryTerms | null;
  /** Each command's own ground, the corridor of its HQ, whether it is attacking, and its lapses. */
  readonly obligations?: ReadonlyArray<CwbObligations> | null;
  /** The ground that counts toward victory, and who holds it as far as the viewer knows. */
  readonly victoryHexes?: ReadonlyArray<CwbVictoryHex> | null;
  /** The guns of the viewer's own army: both armies' for the referee, and none for a spectator. */
  readonly batteries?: ReadonlyArray<CwbBattery> | null;
  /** The score if the battle ended now, from what the viewer knows. A side cannot count what it has wrecked. */
  readonly score?: CwbScore | null;
  /** The special rules that are written as data, with their conditions in words. */
  readonly generalRules?: ReadonlyArray<CwbGeneralRule> | null;
  /** The same as Game.view, with this rule set's type, so that it needs no fragment and no aliases. */
  readonly view?: CwbView | null;
}

/** Command radius was tested as a Movement Phase began. */
export interface CwbRadiusTested {
  /** One of the two armies. */
  readonly side: Side;
  /** Those found outside it. */
  readonly pieces: ReadonlyArray<string>;
}

/** A routed stack tried to rally. */
export interface CwbRallyRolled {
  /** One of the two armies. */
  readonly side: Side;
  /** Where it happened. */
  readonly hex: string;
  /** Whether it did. */
  readonly rallied: boolean;
}

/** A hex in which a move may end. */
export interface CwbReachable {
  /** The hex. */
  readonly hex: string;
  /** The most movement points that any of the pieces pays. */
  readonly cost: number;
  /** The hexes entered, in order. */
  readonly path: ReadonlyArray<string>;
  /** The way pays road rates. */
  readonly byRoad: boolean;
  /** Movement ends there, in an enemy ZOC or among routed troops. */
  readonly halts: boolean;
  /** The hex would be overstacked, and suffers for it unless units leave before the phase ends. */
  readonly overstacks: boolean;
  /** The first piece would be in the radius of the leader or HQ that it traces to, or needs none. */
  readonly inRadius: boolean;
  /** What is left of its order's route from there, if the order is under way. Less is nearer. */
  readonly toGo?: number | null;
  /** Leader movement points from there to `toward`. */
  readonly remaining?: number | null;
  /** With `facings`: the way that units would face there, if the move names none. */
  readonly facing?: CwbDirection | null;
  /** With `facings`, for a line within 10 hexes of the enemy: those that have the nearest to its front, its present one first. */
  readonly frontFacings?: ReadonlyArray<CwbDirection> | null;
}

/** Straggler recovery markers were placed or lost. */
export interface CwbRecoveryMarked {
  /** One of the two armies. */
  readonly side: Side;
  /** The pieces' ids. */
  readonly pieces: ReadonlyArray<string>;
  /** Whether they now bear one. */
  readonly recovering: boolean;
}

/** Destroyed brigades were marked to re-form, or their markers taken up. */
export interface CwbReformingMarked {
  /** One of the two armies. */
  readonly side: Side;
  /** All that are now marked, as they would re-form. */
  readonly placed: ReadonlyArray<CwbPiece>;
}

/** Pieces that are waiting to enter. */
export interface CwbReinforcement {
  /** The arrival's id. */
  readonly id: string;
  /** Where they enter. */
  readonly entry: string;
  /** The first turn on which they may. */
  readonly due: number;
  /** Their ids. */
  readonly pieces: ReadonlyArray<string>;
}

/** Pieces are ready to enter the map. */
export interface CwbReinforcementsDue {
  /** One of the two armies. */
  readonly side: Side;
  /** The arrival's id. */
  readonly arrival: string;
  /** The entry that they come by. */
  readonly entry: string;
  /** The first turn on which they may enter. */
  readonly due: number;
  /** Those waiting, in order of march. None, if the arrival is called off. */
  readonly pieces: ReadonlyArray<string>;
}

/** Why counters left the map. */
export type CwbRemoval = "destroyed" | "fallen" | "merged" | "exited" | "retired";

/** What is left to resolve once a decision is made. */
export interface CwbResolutionPaused {
  /** The step that waits, then those that follow it. events/ gives their form. */
  readonly pendingSteps: ReadonlyArray<unknown>;
}

/** Reorders a stack, in set-up or its own Movement Phase. */
export interface CwbRestackInput {
  /** Those to go on top, top first. */
  readonly pieces: ReadonlyArray<string>;
}

/** A stack was put in a new order. */
export interface CwbRestacked {
  /** One of the two armies. */
  readonly side: Side;
  /** Its pieces, top first. */
  readonly pieces: ReadonlyArray<string>;
}

/** A class of road. */
export type CwbRoad = "primary" | "secondary" | "trail";

/** A corps or division leader tries to give himself new orders. */
export interface CwbRollInitiativeInput {
  /** The corps or division whose leader rolls. */
  readonly command: string;
  /** A command under him, in his hex, that is to have the order as a goal. By default his own. */
  readonly for?: string | null;
  /** The new order. Leave it out to cancel his orders and do nothing. */
  readonly steps?: ReadonlyArray<CwbStepInput> | null;
  /** The order in the writer's own words. It binds nobody. */
  readonly text?: string | null;
  /** For a corps: goals for those of its divisions that are in radius. */
  readonly goals?: ReadonlyArray<CwbGoalInput> | null;
  /** A surprise move along its first step's route; needs that option. */
  readonly surprise?: boolean | null;
}

/** What anyone can ask of a scenario under Civil War, Brigade Series, as it is with no options. */
export interface CwbScenarioQuestions {
  /** The battlefield. */
  readonly map?: CwbMap | null;
  /** Both armies' counters, whether or not this scenario uses them. */
  readonly forces?: ReadonlyArray<CwbCounter> | null;
  /** What to call every piece and command that a view can hold. Only a new detachment of guns adds to it. */
  readonly names?: ReadonlyArray<CwbName> | null;
  /** The scenario's turn track. */
  readonly turns?: ReadonlyArray<CwbTurn> | null;
  /** The ground that scores, and what losses and variants cost. */
  readonly victoryTerms?: CwbVictoryTerms | null;
}

/** A running score. */
export interface CwbScore {
  /** The Union's total. */
  readonly union: number;
  /** The Confederates' total. */
  readonly confederate: number;
  /** Who would win; absent for a draw. */
  readonly winner?: Side | null;
  /** Such as minor victory, or draw. */
  readonly level: string;
  /** Both sides' secrets went into it. */
  readonly complete: boolean;
  /** The breakdown. */
  readonly lines: ReadonlyArray<CwbPoints>;
  /** The result by condition, and the shifts of level, that now hold. */
  readonly reasons: ReadonlyArray<string>;
  /** What each side still needs. Empty once the battle is over. */
  readonly needs: ReadonlyArray<CwbNeed>;
}

/** What one of a side's seats commands now. */
export interface CwbSeat {
  /** A seat in a game: a side's own, which is its army commander's; a subordinate's, such as union2; or the referee's. */
  readonly seat: SeatId;
  /** Every command that it holds, whether by name or because it holds one above. */
  readonly commands: ReadonlyArray<string>;
  /** Its counters, on the map or waiting to enter. */
  readonly pieces: ReadonlyArray<string>;
  /** How a side reacts without being asked. */
  readonly standingOrders: CwbStandingOrders;
}

/** One of a side's seats ended the phase, or has nothing to do in it. */
export interface CwbSeatFinished {
  /** One of the two armies. */
  readonly side: Side;
  /** A seat that is no longer awaited in this phase. */
  readonly finished: SeatDone;
}

/** A seat that had nothing to do in this phase now has. */
export interface CwbSeatRecalled {
  /** One of the two armies. */
  readonly side: Side;
  /** A seat in a game: a side's own, which is its army commander's; a subordinate's, such as union2; or the referee's. */
  readonly seat: SeatId;
}

/** Says how to react without being asked. Those left out stay as they are. */
export interface CwbSetStandingOrdersInput {
  /** Column or mounted troops form line after being fired on (11.3). */
  readonly formLine?: CwbHabit | null;
  /** Troops with unlimbered guns, or in a trench or sunken road, ignore a retreat of one hex (24.2). */
  readonly holdGround?: CwbHabit | null;
  /** Each hex of a retreat (5.2). */
  readonly retreat?: CwbPrompting | null;
  /** Friends in a retreat's path; auto does whichever leaves them in better order. */
  readonly makeWay?: CwbMakeWay | null;
  /** Facing and stack order after a retreat or close combat; auto faces the enemy (13). */
  readonly regroup?: CwbPrompting | null;
  /** Units fire on an enemy that retreats into their ZOC (15.0a). Always, if absent. */
  readonly drawFire?: CwbHabit | null;
  /** The hex given up by a brigade too weak for its extended line; auto, or absent, keeps the parent's (17.2d). */
  readonly shortenLine?: CwbPrompting | null;
  /** By mail: fire in the enemy's turn (8.1). At will, if absent. */
  readonly defensiveFire?: CwbFireOrder | null;
  /** By mail: the farthest that defensive fire at will is aimed. 3 hexes, if absent. */
  readonly longestRange?: number | null;
  /** By mail: artillery ammunition that defensive fire at will must leave. None, if absent. */
  readonly ammunitionKept?: number | null;
  /** By mail: commands with fire orders of their own. A new list replaces the old. */
  readonly fireByCommand?: ReadonlyArray<CwbCommandFireOrderInput> | null;
  /** By mail: the order for an enemy's loose cannon (10.2g). Await, if absent. */
  readonly looseCannon?: CwbLooseCannonOrder | null;
  /** With several seats on a side: this seat's units may join its teammates' fires. No, if absent. */
  readonly combineFire?: boolean | null;
}

/** Both sides may now change their deployment. */
export interface CwbSetUpBegan {
  /** The optional rules and open variants in play. */
  readonly options: ReadonlyArray<string>;
  /** Absent means LIVE. */
  readonly pace?: Pace | null;
}

/** A side finished setting up. */
export interface CwbSetUpEnded {
  /** One of the two armies. */
  readonly side: Side;
}

/** A line of sight. */
export interface CwbSight {
  /** Nothing blocks it. */
  readonly clear: boolean;
  /** In hexes. */
  readonly range: number;
  /** The hex that blocks it. */
  readonly blockedAt?: string | null;
  /** The rulebook's case. */
  readonly rule?: string | null;
  /** Why it is blocked. */
  readonly reason?: string | null;
}

/** Two levels, or a mark on the map, make a slope; three make an extreme one. */
export type CwbSlope = "slope" | "extreme";

/** One of the booklet's special rules took effect. */
export interface CwbSpecialRuleApplied {
  /** One of the two armies. */
  readonly side: Side;
  /** What the rule needs to remember. */
  readonly key: string;
  /** Its value from now on. */
  readonly value: string;
}

/** A command that has been banking movement marches now. */
export interface CwbSpringSurpriseInput {
  /** The command's id. */
  readonly command: string;
}

/** One side's counters in one hex, as they look from across the table. */
export interface CwbStack {
  /** One of the two armies. */
  readonly side: Side;
  /** Where it stands. */
  readonly hex: string;
  /** The id of the top unit, if it holds any. */
  readonly top?: string | null;
  /** What a counter is. The first three are units. */
  readonly topKind?: CwbPieceKind | null;
  /** The top unit's. */
  readonly formation?: CwbFormation | null;
  /** A hexside. Rows run west to east. */
  readonly facing?: CwbDirection | null;
  /** A stack's morale state, from best to worst. */
  readonly morale?: CwbMorale | null;
  /** Its top unit is low on ammunition. */
  readonly lowAmmo: boolean;
  /** It holds infantry or cavalry. */
  readonly troops: boolean;
  /** It holds guns. */
  readonly artillery: boolean;
  /** It has a zone of control in its three front hexes. */
  readonly zoc: boolean;
  /** The leaders with it. */
  readonly leaders: ReadonlyArray<string>;
  /** The HQs with it. */
  readonly headquarters: ReadonlyArray<string>;
  /** The wagons and trains with it. */
  readonly wagons: ReadonlyArray<string>;
}

/** A hex became overstacked, or ceased to be. */
export interface CwbStackingTested {
  /** One of the two armies. */
  readonly side: Side;
  /** All that are now overstacked. */
  readonly hexes: ReadonlyArray<string>;
}

/** What can be seen of one side's stacks changed. */
export interface CwbStacksSeen {
  /** Whose stacks they are. */
  readonly side: Side;
  /** Stacks that are new, or look different. */
  readonly stacks: ReadonlyArray<CwbStack>;
  /** Hexes in which a stack is no longer seen. */
  readonly vacated: ReadonlyArray<string>;
  /** The hexes along which a move was seen to go, if one was. */
  readonly path: ReadonlyArray<string>;
}

/** Double-blind: what one side can see of the enemy changed. */
export interface CwbStacksSighted {
  /** The side that is looking. */
  readonly side: Side;
  /** Enemy stacks that are newly in sight, or look different. */
  readonly stacks: ReadonlyArray<CwbStack>;
  /** Hexes in which a stack is no longer seen. */
  readonly vacated: ReadonlyArray<string>;
  /** Those of them that get a last-seen marker. */
  readonly lostSight: ReadonlyArray<string>;
  /** Last-seen markers that are taken up. */
  readonly cleared: ReadonlyArray<string>;
}

/** What the army commander has left to work with. */
export interface CwbStaff {
  /** Left to spend this turn. */
  readonly commandPoints: number;
  /** This Command Phase has moved on to stoppage and initiative. */
  readonly ordersClosed: boolean;
  /** He must spend a whole turn at his HQ before giving another order in person. */
  readonly inPersonSpent: boolean;
  /** The day of the last conference. */
  readonly conferenceDay?: string | null;
}

/** The army commander gained or spent his means of giving orders. */
export interface CwbStaffChanged {
  /** One of the two armies. */
  readonly side: Side;
  /** What the army commander has left to work with. */
  readonly staff: CwbStaff;
}

/** How much zeal a command shows, within its orders. */
export type CwbStance = "press" | "stand" | "giveGround";

/** How a side reacts without being asked. */
export interface CwbStandingOrders {
  /** Column or mounted troops form line after being fired on (11.3). */
  readonly formLine: CwbHabit;
  /** Troops with unlimbered guns, or in a trench or sunken road, ignore a retreat of one hex (24.2). */
  readonly holdGround: CwbHabit;
  /** Each hex of a retreat (5.2). */
  readonly retreat: CwbPrompting;
  /** Friends in a retreat's path; auto does whichever leaves them in better order. */
  readonly makeWay: CwbMakeWay;
  /** Facing and stack order after a retreat or close combat; auto faces the enemy (13). */
  readonly regroup: CwbPrompting;
  /** Units fire on an enemy that retreats into their ZOC (15.0a). Always, if absent. */
  readonly drawFire?: CwbHabit | null;
  /** The hex given up by a brigade too weak for its extended line; auto, or absent, keeps the parent's (17.2d). */
  readonly shortenLine?: CwbPrompting | null;
  /** By mail: fire in the enemy's turn (8.1). At will, if absent. */
  readonly defensiveFire?: CwbFireOrder | null;
  /** By mail: the farthest that defensive fire at will is aimed. 3 hexes, if absent. */
  readonly longestRange?: number | null;
  /** By mail: artillery ammunition that defensive fire at will must leave. None, if absent. */
  readonly ammunitionKept?: number | null;
  /** By mail: commands with fire orders of their own. A new list replaces the old. */
  readonly fireByCommand?: ReadonlyArray<CwbCommandFireOrder> | null;
  /** By mail: the order for an enemy's loose cannon (10.2g). Await, if absent. */
  readonly looseCannon?: CwbLooseCannonOrder | null;
  /** With several seats on a side: this seat's units may join its teammates' fires. No, if absent. */
  readonly combineFire?: boolean | null;
}

/** A side changed how it reacts without being asked. */
export interface CwbStandingOrdersSet {
  /** One of the two armies. */
  readonly side: Side;
  /** How a side reacts without being asked. */
  readonly standingOrders: CwbStandingOrders;
  /** The subordinate whose orders they are. Absent for the side's own seat. */
  readonly forSeat?: SeatId | null;
}

/** Where a command took up its position, which fixes its own ground. */
export interface CwbStation {
  /** The command's id. */
  readonly command: string;
  /** Where its brigades stood; for a command with none, its guns. */
  readonly hexes: ReadonlyArray<string>;
  /** Where its HQ stood, or the leader who served as one. */
  readonly hq?: string | null;
  /** Where the known enemy units near it stood. */
  readonly enemy: ReadonlyArray<string>;
  /** It had fallen back, or was on a march. No hex within 2 of those enemy units is its own, unless he comes up to it. */
  readonly standsOff: boolean;
  /** Hexes off this ground in which its brigades have since come up to the enemy. */
  readonly supporting?: ReadonlyArray<string> | null;
}

/** A command took up a position, which fixed its own ground. */
export interface CwbStationTaken {
  /** One of the two armies. */
  readonly side: Side;
  /** Where a command took up its position, which fixes its own ground. */
  readonly station: CwbStation;
  /** Commands now under its order, whose own positions it takes the place of. */
  readonly replaces: ReadonlyArray<string>;
}

/** One step of an order. */
export interface CwbStep {
  /** What a step tells a command to do. */
  readonly task: CwbTask;
  /** A hex, or a place, feature or entry by name. Needed to move, attack or exit. */
  readonly objective?: string | null;
  /** Two hexes or features that mark off a stretch of a long objective. */
  readonly between?: ReadonlyArray<string> | null;
  /** How near the objective the HQ must come. By default 0. */
  readonly radius?: number | null;
  /** For join: the command to join. Join the army to go to its HQ. */
  readonly command?: string | null;
  /** Hexes or places for the HQ to pass within 2 hexes of, in order. */
  readonly waypoints?: ReadonlyArray<string> | null;
  /** Roads to follow, by name. */
  readonly roads?: ReadonlyArray<string> | null;
  /** Lines not to be crossed. */
  readonly bounds?: ReadonlyArray<CwbBound> | null;
  /** For defend or await: the troops form line. It is done for a player who leaves them standing in column. */
  readonly inLine?: boolean | null;
  /** Brigades or divisions that need not join in an attack: at most half of the fit brigades. */
  readonly reserve?: ReadonlyArray<string> | null;
  /** Wait until this time, such as 1862-08-29 06:30. */
  readonly startAt?: string | null;
  /** Wait until this friendly command is attacking. */
  readonly startWith?: string | null;
  /** Conditions that end the step; the first that holds counts. */
  readonly until?: ReadonlyArray<CwbCondition> | null;
  /** The step after this one is done, from 1; 0 ends the order. */
  readonly next?: number | null;
}

/** One step of an order. */
export interface CwbStepInput {
  /** What a step tells a command to do. */
  readonly task: CwbTask;
  /** A hex, or a place, feature or entry by name. Needed to move, attack or exit. */
  readonly objective?: string | null;
  /** Two hexes or features that mark off a stretch of a long objective. */
  readonly between?: ReadonlyArray<string> | null;
  /** How near the objective the HQ must come. By default 0. */
  readonly radius?: number | null;
  /** For join: the command to join. Join the army to go to its HQ. */
  readonly command?: string | null;
  /** Hexes or places for the HQ to pass within 2 hexes of, in order. */
  readonly waypoints?: ReadonlyArray<string> | null;
  /** Roads to follow, by name. */
  readonly roads?: ReadonlyArray<string> | null;
  /** Lines not to be crossed. */
  readonly bounds?: ReadonlyArray<CwbBoundInput> | null;
  /** For defend or await: the troops form line. It is done for a player who leaves them standing in column. */
  readonly inLine?: boolean | null;
  /** Brigades or divisions that need not join in an attack: at most half of the fit brigades. */
  readonly reserve?: ReadonlyArray<string> | null;
  /** Wait until this time, such as 1862-08-29 06:30. */
  readonly startAt?: string | null;
  /** Wait until this friendly command is attacking. */
  readonly startWith?: string | null;
  /** Conditions that end the step; the first that holds counts. */
  readonly until?: ReadonlyArray<CwbConditionInput> | null;
  /** The step after this one is done, from 1; 0 ends the order. */
  readonly next?: number | null;
}

/** A command under fire checked whether it could go on. */
export interface CwbStoppageChecked {
  /** One of the two armies. */
  readonly side: Side;
  /** The command's id. */
  readonly command: string;
  /** Whether the roll succeeded. */
  readonly passed: boolean;
}

/** A brigade checked for stragglers, or shed them. */
export interface CwbStraggled {
  /** One of the two armies. */
  readonly side: Side;
  /** The brigade's id. */
  readonly brigade: string;
  /** Strength points; may be 0. */
  readonly stragglers: number;
}

/** A brigade rolled to get stragglers back. */
export interface CwbStragglersRecovered {
  /** One of the two armies. */
  readonly side: Side;
  /** The brigade's id. */
  readonly brigade: string;
  /** Strength points; may be 0. */
  readonly stragglers: number;
}

/** A legal target. */
export interface CwbTarget {
  /** Its hex. */
  readonly hex: string;
  /** The target is artillery. */
  readonly atGuns: boolean;
  /** The units that can fire at it, alone or together. */
  readonly firers: ReadonlyArray<string>;
}

/** Units that fire at will took a target. Their fire follows. */
export interface CwbTargetChosen {
  /** One of the two armies. */
  readonly side: Side;
  /** The units. */
  readonly pieces: ReadonlyArray<string>;
  /** The target hex. */
  readonly hex: string;
}

/** What a step tells a command to do. */
export type CwbTask = "move" | "defend" | "attack" | "join" | "exit" | "await";

/** What covers a hex. */
export type CwbTerrain = "clear" | "forest" | "orchard" | "town" | "swamp" | "woodedSwamp" | "sunkenRoad" | "river" | "ford";

/** A division's move to another corps, or to the army's direct command. */
export interface CwbTransfer {
  /** The division. */
  readonly division: string;
  /** Its new corps, or the army. */
  readonly to: string;
}

/** A division's move to another corps, or to the army's direct command. */
export interface CwbTransferInput {
  /** The division. */
  readonly division: string;
  /** Its new corps, or the army. */
  readonly to: string;
}

/** Taking small-arms fire, a known enemy unit coming near, the clock, or a friendly command's arrival. */
export type CwbTrigger = "attacked" | "enemyWithin" | "time" | "arrived";

/** A turn of the scenario. */
export interface CwbTurn {
  /** Such as 1862-08-28 17:00. */
  readonly time: string;
  /** It is an hour-long night turn. */
  readonly night: boolean;
  /** In hexes; absent in full daylight. */
  readonly visibility?: number | null;
  /** Of a twilight turn's visibility. */
  readonly basis?: CwbBasis | null;
}

/** An adjustment that the rules forbid. The piece moves as if it had not been asked for. */
export interface CwbUnmetAdjustment {
  /** Its id. */
  readonly piece: string;
  /** Why. */
  readonly message: string;
  /** The rule that forbids it. */
  readonly rule?: string | null;
}

/** A variant that the side may choose in secret. */
export interface CwbVariantTerms {
  /** Its id. */
  readonly id: string;
  /** What it gives the enemy. */
  readonly points: number;
  /** At most one variant of a group may be chosen. */
  readonly group?: string | null;
  /** The strength points of the reinforcements that it brings. */
  readonly strength: number;
  /** When the first of them is due. */
  readonly time?: string | null;
}

/** A side chose its variants in secret. */
export interface CwbVariantsChosen {
  /** One of the two armies. */
  readonly side: Side;
  /** Their ids. */
  readonly variants: ReadonlyArray<string>;
}

/** A hex of the ground that counts toward victory. */
export interface CwbVictoryHex {
  /** The hex. */
  readonly hex: string;
  /** What that ground is called. */
  readonly objective: string;
  /** The only side that can score it. */
  readonly scoresFor?: Side | null;
  /** The side that was last in it, as far as the viewer knows. */
  readonly holder?: Side | null;
}

/** How the winner is found. */
export type CwbVictoryMeasure = "wreckedBrigades" | "points" | "exchange" | "objectives" | "conditions";

/** What the battle is fought for, as one side knows it. */
export interface CwbVictoryTerms {
  /** How the winner is found. */
  readonly measure: CwbVictoryMeasure;
  /** The ground that scores. */
  readonly objectives: ReadonlyArray<CwbObjective>;
  /** Its results by condition, awards, levels and shifts of level, as sentences. */
  readonly conditions: ReadonlyArray<string>;
  /** For points: about what each strength point of enemy casualties scores. */
  readonly casualtyInflicted?: number | null;
  /** For points: about what each of its own gives the enemy. */
  readonly casualtySuffered?: number | null;
  /** During set-up, the variants that are open to it. */
  readonly variants: ReadonlyArray<CwbVariantTerms>;
}

/** A Civil War, Brigade Series game as one viewer may know it. */
export interface CwbView {
  /** The game's own time and phase, for display. */
  readonly clock: string;
  /** Absent means LIVE. */
  readonly pace?: Pace | null;
  /** From 1; 0 during set-up. */
  readonly turn: number;
  /** Such as 1862-08-28 17:00. */
  readonly time: string;
  /** It is a night turn. */
  readonly night: boolean;
  /** How many hexes one can see; absent in full daylight. */
  readonly visibility?: number | null;
  /** Whose turn it is. */
  readonly phasing: Side;
  /** A part of a side's turn. In defensiveFire the other side fires; rally needs no action. */
  readonly phase: CwbPhase;
  /** A decision that play has stopped for. */
  readonly waitingFor?: CwbWaiting | null;
  /** Each army's casualty total, in points of 100 men. */
  readonly casualties: CwbCasualties;
  /** Every stack that the viewer can see, its own included. */
  readonly stacks: ReadonlyArray<CwbStack>;
  /** The viewer's own army; both for the referee, and none for a spectator. */
  readonly armies: ReadonlyArray<CwbArmy>;
  /** The targets fired on in this phase. */
  readonly firedOn: ReadonlyArray<CwbFiredOn>;
  /** Every bridge that there is or has been. */
  readonly bridges: ReadonlyArray<CwbBridge>;
  /** Once the battle is over, each thing that counted toward victory. */
  readonly breakdown: ReadonlyArray<string>;
}

/** A decision that play has stopped for. */
export interface CwbWaiting {
  /** One of the two armies. */
  readonly side: Side;
  /** A decision that play can wait for. */
  readonly kind: CwbChoiceKind;
}

/** Rivers and creeks are crossed only at a bridge or ford. */
export type CwbWater = "river" | "creek" | "stream";

/** A change to a wing, in a game whose booklet has them. */
export interface CwbWing {
  /** The receiver forms a wing, adds to his own, or gives it up. */
  readonly change: CwbWingChange;
  /** Those that are to join it. */
  readonly divisions?: ReadonlyArray<string> | null;
}

/** The receiver forms a wing, adds to his own, or gives it up. */
export type CwbWingChange = "form" | "add" | "abolish";

/** A change to a wing, in a game whose booklet has them. */
export interface CwbWingInput {
  /** The receiver forms a wing, adds to his own, or gives it up. */
  readonly change: CwbWingChange;
  /** Those that are to join it. */
  readonly divisions?: ReadonlyArray<string> | null;
}

/** A unit tries to destroy a bridge that stands, repair one that is down, or bridge a ford. */
export interface CwbWorkOnBridgeInput {
  /** The piece's id. */
  readonly piece: string;
  /** The bridge or ford, by id or name. */
  readonly bridge: string;
}

/** Set-up: writes an order that is free and accepted, where the game allows. */
export interface CwbWriteOpeningOrderInput {
  /** The command that is to carry it out. */
  readonly command: string;
  /** What to do, in order. */
  readonly steps: ReadonlyArray<CwbStepInput>;
  /** The order in the writer's own words. It binds nobody. */
  readonly text?: string | null;
  /** For a corps: goals for those of its divisions that are in radius. */
  readonly goals?: ReadonlyArray<CwbGoalInput> | null;
  /** A division's move to another corps, or to the army's direct command. */
  readonly transfer?: CwbTransferInput | null;
  /** A change to a wing, in a game whose booklet has them. */
  readonly wing?: CwbWingInput | null;
  /** A surprise move along its first step's route; needs that option. */
  readonly surprise?: boolean | null;
}

/** When a side's time for its present move runs out. */
export interface Deadline {
  /** The side that is awaited. */
  readonly side: string;
  /** After this time, in ISO 8601, the other side can claimOnTime; or later, if the service was interrupted. */
  readonly at: string;
}

/** One die, as it can be checked against the game's secret. */
export interface DieRoll {
  /** How many faces it has. For a card, how many the deck had left. */
  readonly faces: number;
  /** How it fell, from 1. */
  readonly value: number;
}

/** What changed between two moments, so far as the viewer may know. */
export interface Difference {
  /** The viewer's cursor at the first moment. */
  readonly fromCursor: number;
  /** His cursor at the second, which may be the earlier. */
  readonly toCursor: number;
  /** RFC 6902 operations from the view at the first moment to that at the second. */
  readonly patch: unknown;
  /** The events between the two, oldest first. */
  readonly events: ReadonlyArray<GameEvent>;
}

/** What a viewer has learnt between two of his cursors. It leaves out what was undone. */
export interface Dispatch {
  /** The cursor that it starts after. */
  readonly after: number;
  /** The cursor that it ends with. Send it as after for the next. */
  readonly cursor: number;
  /** Plain text, fit for a chat message: at most 1,500 characters. */
  readonly text: string;
  /** At most 200, the weightiest first. The text may have room for fewer. */
  readonly items: ReadonlyArray<DispatchItem>;
  /** How many more items there were. */
  readonly omitted: number;
  /** The path on this service from which to GET a picture of the same. Send the same token as for this query. */
  readonly pictureUrl: string;
}

/** A move from its start to its end, a charge or a fire. */
export interface DispatchArrow {
  /** Which it is. */
  readonly kind: DispatchArrowKind;
  /** Who made it. */
  readonly side: Side;
  /** Its tail. */
  readonly from: DispatchPlace;
  /** Its head. */
  readonly to: DispatchPlace;
}

/** What an arrow on the map stands for. */
export type DispatchArrowKind = "MOVE" | "RETREAT" | "CHARGE" | "FIRE";

/** One piece of news, which may sum up many events. */
export interface DispatchItem {
  /** What sort of news it is. */
  readonly kind: DispatchKind;
  /** Whom it is about, which its text need not say. */
  readonly side?: Side | null;
  /** One line of plain text. Show it as text, not markup. */
  readonly text: string;
  /** The cursor of the first event that it tells of. For a TASK, the dispatch's own. */
  readonly firstCursor: number;
  /** The cursor of the last. */
  readonly lastCursor: number;
  /** The units and leaders that the viewer can tell it concerns. */
  readonly pieces: ReadonlyArray<UnitReference>;
  /** Where it happened. For a move, where it began and where it ended. */
  readonly places: ReadonlyArray<DispatchPlace>;
  /** What to draw for it. Of a side's fires, the latest 40. */
  readonly arrows: ReadonlyArray<DispatchArrow>;
  /** Its side's losses, so far as the viewer knows them. */
  readonly losses: ReadonlyArray<DispatchLoss>;
}

/** A kind of news, the weightiest first. TASK is what the viewer must do, or whom play waits for. PROCEDURE is a dispute, a correction or the like. BROKEN is wrecked, destroyed or captured. SETBACK is disordered or driven back. */
export type DispatchKind = "OUTCOME" | "TASK" | "PROCEDURE" | "TALK" | "LEADER_LOST" | "BROKEN" | "ROUT" | "CHARGE" | "LOSSES" | "SETBACK" | "ORDER" | "ARRIVAL" | "MOVE" | "SIGHTING" | "FIRE" | "OTHER";

/** What was really lost, which may be less than a chart called for. */
export interface DispatchLoss {
  /** A noun in the plural, such as men, stragglers or stands. */
  readonly measure: string;
  /** How many. */
  readonly count: number;
}

/** A hex of a map, or a spot on a measured table. */
export interface DispatchPlace {
  /** The nearest named place, or else the hex or the coordinates. */
  readonly name: string;
  /** On a map, the hex. */
  readonly hex?: string | null;
  /** On a table, inches east of the west edge. */
  readonly x?: number | null;
  /** On a table, inches north of the south edge. */
  readonly y?: number | null;
}

/** A side's complaint about an event. */
export interface Dispute {
  /** The id of the event that raised it, for answerDispute and the like. */
  readonly id: string;
  /** The side that raised it. */
  readonly side: string;
  /** Which of that side's seats did. */
  readonly seat: string;
  /** The id of the event in dispute. */
  readonly eventId: string;
  /** The complaint, in the player's own words. Show it as text, not markup. */
  readonly note: string;
  /** When it was raised, in ISO 8601. */
  readonly raisedAt: string;
  /** The referee's words, once he has answered. Show them as text. */
  readonly answer?: string | null;
  /** Whether it is open, or how it was closed. */
  readonly status: DisputeStatus;
  /** Both sides' replies and proposals, oldest first. */
  readonly replies: ReadonlyArray<DisputeReply>;
  /** The one of those that the other side may now accept. */
  readonly proposal?: DisputeReply | null;
  /** The terms that both sides agreed. Show them as text. */
  readonly settlement?: string | null;
  /** The side that has yet to reply to the complaint or the proposal. */
  readonly replyOwedBy?: string | null;
}

/** What a side has said in a dispute since it was raised. */
export interface DisputeReply {
  /** The id of its event. For a proposal, acceptSettlement takes it. */
  readonly id: string;
  /** The side that made it. */
  readonly side: string;
  /** Which of that side's seats did. */
  readonly seat: string;
  /** The player's own words. Show them as text, not markup. */
  readonly note: string;
  /** When it was made, in ISO 8601. */
  readonly madeAt: string;
  /** Whether its words are terms on which to close the dispute. */
  readonly proposesSettlement: boolean;
}

/** OPEN until it is ANSWERED by the referee, WITHDRAWN by the side that raised it, or SETTLED by both sides. */
export type DisputeStatus = "OPEN" | "ANSWERED" | "WITHDRAWN" | "SETTLED";

/** How a game came to its end. */
export type Ending = "victoryConditions" | "resignation" | "agreement" | "timeLimit" | "adjudication" | "cancellation";

/** A figure from a sample, with its 95% confidence interval. */
export interface Estimate {
  /** The figure. */
  readonly value: number;
  /** The lower end of the interval. */
  readonly low: number;
  /** The upper end. */
  readonly high: number;
}

/** How an event came about, so far as the viewer may know. */
export interface Explanation {
  /** The event itself. */
  readonly event: GameEvent;
  /** Null if no action caused it, or if the viewer was not shown the action, as an enemy never is. */
  readonly cause?: Cause | null;
  /** All that came of that action, in order, through any choices that its resolution stopped for. */
  readonly events: ReadonlyArray<GameEvent>;
  /** The rulings of those events, in one chain. */
  readonly rulings: ReadonlyArray<Ruling>;
  /** The units and leaders that the viewer can tell the event concerns. */
  readonly units: ReadonlyArray<UnitReference>;
}

/** One value that a filter could be given. */
export interface FilterChoice {
  /** As the filter takes it. */
  readonly value: string;
  /** For display. Show it as text, not markup. */
  readonly label: string;
  /** How many of the counted games it would keep. */
  readonly games: number;
}

/** What the counted games could be filtered by. */
export interface FilterChoices {
  /** For player: an id, or a guest's name. The commonest first. */
  readonly players: ReadonlyArray<FilterChoice>;
  /** For tag. The commonest first. */
  readonly tags: ReadonlyArray<FilterChoice>;
  /** For bot. The commonest first. */
  readonly bots: ReadonlyArray<FilterChoice>;
  /** For rulesVersion, in digits. The commonest first. */
  readonly rulesVersions: ReadonlyArray<FilterChoice>;
  /** For contentHash, in the order in which they were first played. */
  readonly contentHashes: ReadonlyArray<FilterChoice>;
}

/** One action under Fire and Fury. Give exactly one field. */
export type FireAndFuryActionInput = OneOf<FireAndFuryActionInputFields>;
export interface FireAndFuryActionInputFields {
  /** Ends set-up or the present phase. Disordered brigades that have not rolled do so first; in a fire step the side holds its fire; in the Charge phase every combat left is fought. Send true. */
  readonly endPhase: boolean;
  /** In a free set-up, puts a unit or leader elsewhere in its zone. Before any unit moves, it also puts a replacement leader who has just appeared at another brigade of his command. */
  readonly place: FireAndFuryPlaceInput;
  /** Before any unit moves: a leader rides to a brigade of his command, and joins it. */
  readonly attach: FireAndFuryAttachInput;
  /** Before any unit moves: a leader leaves his brigade. */
  readonly detach: FireAndFuryDetachInput;
  /** Rolls a brigade on the maneuver table, so that its move can be chosen after seeing the result. */
  readonly maneuver: FireAndFuryManeuverInput;
  /** Moves a unit or a detached leader, or brings one on from its entry point. Give `to` or `steps`. A brigade that has not rolled on the maneuver table does so first, and then does this only if its result allows. A unit may be given more moves until another acts. */
  readonly move: FireAndFuryMoveInput;
  /** Changes a brigade's formation, or limbers or unlimbers a battery. A brigade that has not rolled on the maneuver table does so first, and then does this only if its result allows. */
  readonly changeFormation: FireAndFuryChangeFormationInput;
  /** Moves a brigade into contact, straight, by oblique or after a wheel. A brigade that has not rolled on the maneuver table does so first, and then does this only if its result allows. */
  readonly charge: FireAndFuryChargeInput;
  /** Declares all of the side's fire for this step, rolls it target by target, and ends the step. */
  readonly fire: FireAndFuryFireInput;
  /** In the Charge phase, resolves one combat. */
  readonly fight: FireAndFuryFightInput;
  /** Makes the decision that play is waiting for. */
  readonly answer: FireAndFuryAnswerInput;
  /** Changes what the side does without being asked, in secret and at any time. Those left out stay as they are. */
  readonly setStandingOrders: FireAndFurySetStandingOrdersInput;
}

/** What a unit has done in this player turn. */
export interface FireAndFuryActivity {
  /** For a brigade, what it rolled. */
  readonly result?: FireAndFuryManeuverResult | null;
  /** What is left of its move, in inches of open ground. */
  readonly inchesLeft: number;
  /** Whether its result allows a change of formation. */
  readonly mayChangeFormation: boolean;
  /** Where it stood before it moved. */
  readonly start: TablePose;
  /** The steps that it has taken. */
  readonly steps: ReadonlyArray<FireAndFuryStep>;
  /** The friends and the obstacles that it has paid to pass, by id or name. */
  readonly paid: ReadonlyArray<string>;
  /** It has crossed a stream. */
  readonly crossedStream: boolean;
  /** It has crossed a bridge. */
  readonly crossedBridge: boolean;
  /** It came on to the table. */
  readonly entered: boolean;
}

/** One piece's part in a plan, as its player wants it. What is left out is as planned. */
export interface FireAndFuryAdjustmentInput {
  /** A brigade, battery or leader. */
  readonly unit: string;
  /** Where it is to head. */
  readonly to?: TablePointInput | null;
  /** The way that it is to face there. */
  readonly facing?: number | null;
  /** The formation that it is to take. */
  readonly formation?: FireAndFuryFormation | null;
  /** It takes no part in the move. */
  readonly stays?: boolean | null;
}

/** A brigade that had charged took the position or broke through. */
export interface FireAndFuryAdvanced {
  /** The unit's id. */
  readonly unit: string;
  /** The middle of its front edge, and its facing. */
  readonly pose: TablePose;
  /** For a march column, the path along which it lies, from its head back. */
  readonly columnTrack?: ReadonlyArray<TablePoint> | null;
  /** Its formation. */
  readonly drawnUp: FireAndFuryFormation;
  /** It is cavalry in the saddle. */
  readonly mounted: boolean;
  /** The ground that it covers. */
  readonly footprint: TableFootprint;
  /** The path of its position, from where it started. */
  readonly route: ReadonlyArray<TablePoint>;
  /** The length of that path. */
  readonly inches: number;
  /** It has crossed breastworks on the way. */
  readonly crossedWorks: boolean;
  /** It was a breakthrough. */
  readonly brokeThrough: boolean;
  /** What it has done. A breakthrough starts this afresh. */
  readonly activity: FireAndFuryActivity;
}

/** Makes the decision that play is waiting for. */
export interface FireAndFuryAnswerInput {
  /** One of its options. */
  readonly option: string;
}

/** What kind of troops a unit has. */
export type FireAndFuryArm = "infantry" | "cavalry" | "skirmishers" | "snipers" | "artillery";

/** Reinforcements that are not yet all on the table. */
export interface FireAndFuryArrival {
  /** What they are called. */
  readonly name: string;
  /** One of the two armies. */
  readonly side: Side;
  /** The first turn in which they may enter. */
  readonly turn: number;
  /** The name of their entry point. */
  readonly entry: string;
  /** Where that is. */
  readonly position: TablePoint;
  /** The units and leaders still to enter. */
  readonly units: ReadonlyArray<string>;
}

/** Before any unit moves: a leader rides to a brigade of his command, and joins it. */
export interface FireAndFuryAttachInput {
  /** The leader. */
  readonly leader: string;
  /** The brigade. */
  readonly unit: string;
  /** Points to ride through on the way. By default, he takes the quickest. */
  readonly via?: ReadonlyArray<TablePointInput> | null;
}

/** What attaching a leader would cost, and what it would gain. */
export interface FireAndFuryAttachPreview {
  /** His ride, from where he stands. */
  readonly route: ReadonlyArray<TablePoint>;
  /** The brigade's full move, in inches of open ground. */
  readonly fullMove: number;
  /** The most of it that the brigade could use in this turn, after waiting for him (FF-25). */
  readonly inchesLeft: number;
  /** One for each brigade whose roll would change. */
  readonly maneuverChanges: ReadonlyArray<FireAndFuryManeuverChange>;
}

/** The battle ended and was scored. */
export interface FireAndFuryBattleDecided {
  /** Who won. Absent for a draw. */
  readonly winner?: Side | null;
  /** decisive victory, marginal victory or draw. */
  readonly victoryLevel: string;
  /** The result in a sentence. */
  readonly verdict: string;
  /** Each thing that counted. */
  readonly breakdown: ReadonlyArray<string>;
}

/** One result of a table, and how likely it is. */
export interface FireAndFuryChance {
  /** The result, spelled as events spell it, such as wellHandled, telling or drivenBack. */
  readonly result: string;
  /** From 0 to 1. */
  readonly chance: number;
}

/** Changes a brigade's formation, or limbers or unlimbers a battery. A brigade that has not rolled on the maneuver table does so first, and then does this only if its result allows. */
export interface FireAndFuryChangeFormationInput {
  /** The brigade or battery. */
  readonly unit: string;
  /** The new formation. */
  readonly formation: FireAndFuryFormation;
  /** When unlimbering, the way to face. */
  readonly facing?: number | null;
}

/** Both sides rolled on the charge table. */
export interface FireAndFuryChargeFought {
  /** Who charged. */
  readonly side: Side;
  /** The charging brigades, the lead unit first. */
  readonly attackers: ReadonlyArray<string>;
  /** The units charged, the lead unit first. */
  readonly defenders: ReadonlyArray<string>;
  /** The attacker's die with its modifiers. */
  readonly attackerTotal: number;
  /** The defender's die with its modifiers. */
  readonly defenderTotal: number;
  /** A row of the charge table. */
  readonly chargeResult: FireAndFuryChargeResult;
}

/** Moves a brigade into contact, straight, by oblique or after a wheel. A brigade that has not rolled on the maneuver table does so first, and then does this only if its result allows. */
export interface FireAndFuryChargeInput {
  /** The brigade. */
  readonly unit: string;
  /** The enemy unit. */
  readonly target: string;
}

/** A charge, if the fire before it did nothing. */
export interface FireAndFuryChargePreview {
  /** How the brigade would get there. Absent if it is in contact already. */
  readonly move?: FireAndFuryMovePreview | null;
  /** The charging brigades, the lead unit first. */
  readonly attackers: ReadonlyArray<string>;
  /** The units charged, the lead unit first. */
  readonly defenders: ReadonlyArray<string>;
  /** What would be added to the attacker's die. */
  readonly attackerModifiers: ReadonlyArray<Modifier>;
  /** What would be added to the defender's die. */
  readonly defenderModifiers: ReadonlyArray<Modifier>;
  /** Each result of the first roll, the worst for the attacker first. Empty if no dice are rolled. */
  readonly odds: ReadonlyArray<FireAndFuryChance>;
}

/** A row of the charge table. */
export type FireAndFuryChargeResult = "chargeRepulsed" | "attackFalters" | "assaultChecked" | "desperateStruggle" | "hardPressed" | "drivenBack" | "sweptFromTheField";

/** A brigade reached the enemy. */
export interface FireAndFuryCharged {
  /** The unit's id. */
  readonly unit: string;
  /** One for each unit that its front touches. */
  readonly contacts: ReadonlyArray<FireAndFuryContact>;
}

/** A decision that a side must make before play goes on. */
export interface FireAndFuryChoice {
  /** Whose it is. */
  readonly side: Side;
  /** A decision that play can wait for. */
  readonly kind: FireAndFuryChoiceKind;
  /** The rule's number. */
  readonly rule: string;
  /** What is being asked, in plain words. */
  readonly question: string;
  /** The answers allowed, the default first: none or the id of a leader or brigade for a gesture, and takePosition or breakThrough for a pursuit. */
  readonly options: ReadonlyArray<string>;
  /** The combat that has stopped for it. */
  readonly combat: FireAndFuryCombat;
}

/** A decision that play can wait for. */
export type FireAndFuryChoiceKind = "gesture" | "pursuit";

/** The awaited decision was made. */
export interface FireAndFuryChoiceMade {
  /** One of the two armies. */
  readonly side: Side;
  /** The option. */
  readonly answer: string;
}

/** A charge stopped for a decision. */
export interface FireAndFuryChoiceOffered {
  /** A decision that a side must make before play goes on. */
  readonly awaitedChoice: FireAndFuryChoice;
}

/** What a legal action is about, and what else could go in its example. */
export interface FireAndFuryChoices {
  /** The units or leaders that it is about. */
  readonly units: ReadonlyArray<string>;
  /** The other units that it could name: enemies to fire at or charge, or friends to join. */
  readonly targets: ReadonlyArray<string>;
  /** For a move, the most inches that it could cover over open ground. */
  readonly distance?: number | null;
  /** Its other possible values, such as formations or answers. */
  readonly options: ReadonlyArray<string>;
}

/** A charge combat, and how far it has been resolved. */
export interface FireAndFuryCombat {
  /** The charging brigades, the lead unit first. */
  readonly attackers: ReadonlyArray<string>;
  /** The units that they are in contact with, the lead unit first. */
  readonly defenders: ReadonlyArray<string>;
  /** What a courageous gesture adds to the attacker's total. */
  readonly attackerGesture: number;
  /** What a courageous gesture adds to the defender's total. */
  readonly defenderGesture: number;
  /** The depth of the defender's lead unit, by which a winner takes the position. */
  readonly depth: number;
  /** The attackers that will cross breastworks if they advance. */
  readonly overWorks: ReadonlyArray<string>;
  /** The other combats are to be fought straight afterwards. */
  readonly fightOn: boolean;
}

/** Some charging brigades are in contact no longer. */
export interface FireAndFuryCombatEnded {
  /** Their ids. */
  readonly attackers: ReadonlyArray<string>;
}

/** One leader, and who answers directly to him. */
export interface FireAndFuryCommand {
  /** His id. */
  readonly leader: string;
  /** One of the two armies. */
  readonly side: Side;
  /** What he is called. */
  readonly name: string;
  /** The id of the leader over him. */
  readonly superior?: string | null;
  /** The leaders directly under him. */
  readonly leaders: ReadonlyArray<string>;
  /** The brigades and batteries directly under him. */
  readonly units: ReadonlyArray<string>;
}

/** A brigade's own commander, who is no separate piece. */
export interface FireAndFuryCommander {
  /** What he is called. */
  readonly name: string;
  /** He is marked (E), and has not been lost. */
  readonly exceptional: boolean;
  /** He has fallen, and another leads in his place. */
  readonly lost: boolean;
  /** He has made his courageous gesture. */
  readonly gestured: boolean;
  /** He gives no bonus until his side's player turn in this turn is over. */
  readonly woundedUntil?: number | null;
}

/** How much fight a brigade has left (FF-7). */
export type FireAndFuryCondition = "fresh" | "worn" | "spent";

/** A charge that has reached an enemy, and is yet to be fought. */
export interface FireAndFuryContact {
  /** The charging brigade's id. */
  readonly attacker: string;
  /** The id of the unit that it reached. */
  readonly defender: string;
  /** Where the attacker stood before its move. */
  readonly from: TablePose;
  /** The defender's depth when it was reached. */
  readonly depth: number;
  /** It began behind the defender's front, and struck its side or rear. */
  readonly outflanks: boolean;
  /** It is a march column that came across a bridge. */
  readonly overBridge: boolean;
  /** The defender is behind breastworks, which the attacker crosses only if it advances. */
  readonly overWorks: boolean;
  /** It was made by a breakthrough. */
  readonly breakthrough: boolean;
}

/** What one unit adds to the fire at one target. */
export interface FireAndFuryContribution {
  /** Its id. */
  readonly unit: string;
  /** Those of its front rank that fire, counted from 1 on its left. */
  readonly stands: ReadonlyArray<number>;
  /** Their fire points, after any halving and doubling. */
  readonly points: number;
  /** The shortest of their ranges. */
  readonly range: number;
  /** What halved or doubled them, each with its rule. */
  readonly notes: ReadonlyArray<string>;
}

/** Put markers on a unit or take them off. It does not retreat. What is left out stays as it is. */
export interface FireAndFuryCorrectConditionInput {
  /** A brigade or battery that is in play. */
  readonly unit: string;
  /** For a brigade, whether it is in disorder. */
  readonly disordered?: boolean | null;
  /** For a brigade, whether it is low on ammunition. */
  readonly lowOnAmmunition?: boolean | null;
  /** For a battery, whether it is damaged. */
  readonly damaged?: boolean | null;
  /** For a battery, how many of its side's fire steps it has still to sit out. */
  readonly silencedFor?: number | null;
}

/** Put a unit or a leader elsewhere, at no cost. A leader is then detached. What is left out stays as it is. */
export interface FireAndFuryCorrectPlaceInput {
  /** A brigade, battery or leader that is on the table. */
  readonly unit: string;
  /** Where he should stand, or the middle of its front edge. */
  readonly to?: TablePointInput | null;
  /** For a unit, the way that it should face. */
  readonly facing?: number | null;
  /** For a unit, its formation. */
  readonly formation?: FireAndFuryFormation | null;
  /** For cavalry, whether it is in the saddle. */
  readonly mounted?: boolean | null;
}

/** Set a unit's stands. One left with none is lost for good, and only a rewind brings it back. */
export interface FireAndFuryCorrectStrengthInput {
  /** A brigade or battery that is in play. */
  readonly unit: string;
  /** The stands that it should have, up to those that it started with. A battery has 1. */
  readonly stands: number;
}

/** One correction under Fire and Fury. Give exactly one field. */
export type FireAndFuryCorrectionInput = OneOf<FireAndFuryCorrectionInputFields>;
export interface FireAndFuryCorrectionInputFields {
  /** Set a unit's stands. One left with none is lost for good, and only a rewind brings it back. */
  readonly strength: FireAndFuryCorrectStrengthInput;
  /** Put a unit or a leader elsewhere, at no cost. A leader is then detached. What is left out stays as it is. */
  readonly place: FireAndFuryCorrectPlaceInput;
  /** Put markers on a unit or take them off. It does not retreat. What is left out stays as it is. */
  readonly condition: FireAndFuryCorrectConditionInput;
}

/** A battery was damaged. */
export interface FireAndFuryDamaged {
  /** The unit's id. */
  readonly unit: string;
}

/** One seat's fire, which waits for its teammates'. */
export interface FireAndFuryDeclaration {
  /** A seat in a game: a side's own, which is its army commander's; a subordinate's, such as union2; or the referee's. */
  readonly seat: SeatId;
  /** The targets that it picked. */
  readonly shots: ReadonlyArray<FireAndFuryShot>;
  /** The units whose other stands fire at will. */
  readonly atWill: ReadonlyArray<string>;
}

/** By mail: a side said whether play is to wait for its defensive fire. */
export interface FireAndFuryDefensiveFireAsked {
  /** One of the two armies. */
  readonly side: Side;
  /** True if it is, from now on. */
  readonly asks: boolean;
}

/** The armies took the field. */
export interface FireAndFuryDeployed {
  /** The options in play. */
  readonly options: ReadonlyArray<string>;
  /** Absent means LIVE. */
  readonly pace?: Pace | null;
  /** Every brigade and battery, those yet to come included. */
  readonly troops: ReadonlyArray<FireAndFuryUnitRecord>;
  /** Every leader. */
  readonly generals: ReadonlyArray<FireAndFuryLeader>;
}

/** Before any unit moves: a leader leaves his brigade. */
export interface FireAndFuryDetachInput {
  /** The leader. */
  readonly leader: string;
}

/** A brigade fell into disorder. */
export interface FireAndFuryDisordered {
  /** The unit's id. */
  readonly unit: string;
}

/** Where a unit could fire (FF-52). */
export interface FireAndFuryFieldOfFire {
  /** Its arc, out to its longest range, whatever blocks its sight. */
  readonly polygon: ReadonlyArray<TablePoint>;
  /** That range, in inches. */
  readonly range: number;
  /** The enemies in it that it can see, the best first. */
  readonly targets: ReadonlyArray<FireAndFuryTarget>;
  /** Why it could not fire in this player turn, if it could not. */
  readonly cannotFire?: string | null;
}

/** In the Charge phase, resolves one combat. */
export interface FireAndFuryFightInput {
  /** Any unit that is in it. */
  readonly unit: string;
}

/** The fire points of one stand, by range (FF-55, FF-107). */
export interface FireAndFuryFireChart {
  /** The far limit of each band of range. */
  readonly bands: ReadonlyArray<number>;
  /** A firer uses the first that names it. */
  readonly rows: ReadonlyArray<FireAndFuryFireRow>;
}

/** A seat declared its fire. Only its side is told. */
export interface FireAndFuryFireDeclared {
  /** One seat's fire, which waits for its teammates'. */
  readonly declaration: FireAndFuryDeclaration;
}

/** Units had a target in a fire step, and did not fire. */
export interface FireAndFuryFireHeld {
  /** One of the two armies. */
  readonly side: Side;
  /** Their ids. */
  readonly unitsHolding: ReadonlyArray<string>;
}

/** Declares all of the side's fire for this step, rolls it target by target, and ends the step. */
export interface FireAndFuryFireInput {
  /** Targets that the player picks. */
  readonly shots?: ReadonlyArray<FireAndFuryShotInput> | null;
  /** Every other stand fires at its best target: that with most fire points, then the nearest. */
  readonly atWill?: boolean | null;
  /** With atWill: only these units fire at will. By default, all of the seat's. */
  readonly only?: ReadonlyArray<string> | null;
}

/** Fire every stand at its best target, hold all fire, or stop and ask. */
export type FireAndFuryFireOrder = "atWill" | "hold" | "ask";

/** All the fire at one target. */
export interface FireAndFuryFirePreview {
  /** Its id. */
  readonly target: string;
  /** Who would fire, and with what. */
  readonly contributions: ReadonlyArray<FireAndFuryContribution>;
  /** The total. */
  readonly points: number;
  /** The row of the fire table. Absent if there would be no roll. */
  readonly row?: string | null;
  /** What would be added to the die. */
  readonly modifiers: ReadonlyArray<Modifier>;
  /** Each result that could come of the roll, the worst for the roller first. */
  readonly odds: ReadonlyArray<FireAndFuryChance>;
}

/** A column of the fire table. */
export type FireAndFuryFireResult = "desultory" | "lively" | "telling" | "deadly" | "withering";

/** One row of the chart. */
export interface FireAndFuryFireRow {
  /** What it is called. */
  readonly name: string;
  /** The arms and the kinds of gun that use it, such as infantry or napoleon. */
  readonly firers: ReadonlyArray<string>;
  /** Set if only one side uses it. */
  readonly side?: Side | null;
  /** Band by band, until it is out of range. */
  readonly points: ReadonlyArray<number>;
}

/** All the fire at one target was rolled. */
export interface FireAndFuryFired {
  /** Who fired. */
  readonly side: Side;
  /** The id of the unit fired at, or for snipers of the leader. */
  readonly target: string;
  /** Who fired, and with what. */
  readonly contributions: ReadonlyArray<FireAndFuryContribution>;
  /** The total. */
  readonly firePoints: number;
  /** Absent if there was too little fire for a roll. */
  readonly fireResult?: FireAndFuryFireResult | null;
}

/** One of a brigade's four formations, or a battery's two. */
export type FireAndFuryFormation = "line" | "supportedLine" | "fieldColumn" | "marchColumn" | "limbered" | "unlimbered";

/** What a gesture does to the man who makes it. */
export type FireAndFuryGestureFate = "killed" | "mortallyWounded" | "wounded" | "injured" | "relieved" | "slightlyHit" | "unhurt";

/** A commander made a courageous gesture. */
export interface FireAndFuryGestureMade {
  /** One of the two armies. */
  readonly side: Side;
  /** The id of a leader, or of a brigade for its own commander. */
  readonly officer: string;
  /** What a gesture does to the man who makes it. */
  readonly gestureFate: FireAndFuryGestureFate;
  /** What it adds to his side's total in this combat. */
  readonly gestureModifier: number;
}

/** When to be offered a courageous gesture. */
export type FireAndFuryGestureOrder = "never" | "askWhenCharging" | "ask";

/** What a courageous gesture risks (FF-114, FF-115). */
export interface FireAndFuryGesturePreview {
  /** The chance that he is lost, from 0 to 1. */
  readonly chanceLost: number;
  /** The chance that it adds to his side's total. */
  readonly chanceHeartens: number;
  /** The chance that it takes from it. */
  readonly chanceDismays: number;
  /** Each result of the combat's first roll if he makes it, the worst for the attacker first. */
  readonly odds: ReadonlyArray<FireAndFuryChance>;
}

/** What a battery is armed with. */
export type FireAndFuryGuns = "smoothbore" | "napoleon" | "rifle" | "heavyRifle";

/** The leader of a division or of anything larger. */
export interface FireAndFuryLeader {
  /** How actions name him. His replacement has the same. */
  readonly id: string;
  /** One of the two armies. */
  readonly side: Side;
  /** What he is called. */
  readonly name: string;
  /** What a leader commands. */
  readonly level: FireAndFuryLevel;
  /** The ids of the leaders over him, nearest first. */
  readonly chain: ReadonlyArray<string>;
  /** He is marked (E). */
  readonly exceptional: boolean;
  /** Where a leader is. */
  readonly status: FireAndFuryLeaderStatus;
  /** Where he stands, while he is on the table. */
  readonly position?: TablePoint | null;
  /** The id of the brigade that he is attached to. */
  readonly attachedTo?: string | null;
  /** The share of his move that he has used in this player turn, from 0 to 1. */
  readonly moveUsed: number;
  /** He gives no bonus until his side's player turn in this turn is over. */
  readonly woundedUntil?: number | null;
  /** His horse is dead: he moves as infantry in this turn. */
  readonly onFootIn?: number | null;
  /** He has made his courageous gesture. */
  readonly gestured: boolean;
  /** While he is out of action, the turn in which his replacement is due. */
  readonly replacementDue?: number | null;
  /** For a replacement, the turn in which he took over. */
  readonly replacedIn?: number | null;
}

/** A leader joined a brigade. */
export interface FireAndFuryLeaderAttached {
  /** The leader's id. */
  readonly leader: string;
  /** The unit's id. */
  readonly unit: string;
  /** The path of its position, from where it started. */
  readonly route: ReadonlyArray<TablePoint>;
  /** The share of his move that he has now used. */
  readonly moveUsed: number;
}

/** A leader or an exceptional brigade commander rolled for his life. */
export interface FireAndFuryLeaderChecked {
  /** The id of a leader, or of a brigade for its own commander. */
  readonly officer: string;
  /** A row of the fallen-leader table. */
  readonly leaderFate: FireAndFuryLeaderFate;
  /** He gives no bonus until his side's player turn in this turn is over. */
  readonly woundedUntil?: number | null;
  /** He moves as infantry in this turn. */
  readonly onFootIn?: number | null;
}

/** A leader left his brigade, and stands where he was. */
export interface FireAndFuryLeaderDetached {
  /** The leader's id. */
  readonly leader: string;
}

/** A row of the fallen-leader table. */
export type FireAndFuryLeaderFate = "killed" | "badlyWounded" | "slightWound" | "nearMiss" | "horseKilled" | "aideHit" | "untouched";

/** A leader or a brigade commander fell, was captured or was relieved. */
export interface FireAndFuryLeaderLost {
  /** One of the two armies. */
  readonly side: Side;
  /** The id of a leader, or of a brigade for its own commander. */
  readonly officer: string;
  /** What he was called. */
  readonly officerName: string;
  /** The enemy scores for him. */
  readonly countsAsKilled: boolean;
  /** For a leader, the turn in which his replacement is due. */
  readonly replacementDue?: number | null;
}

/** A leader rode somewhere, or was put there. He is then detached. */
export interface FireAndFuryLeaderMoved {
  /** The leader's id. */
  readonly leader: string;
  /** Where he now stands. */
  readonly position: TablePoint;
  /** The path of its position, from where it started. */
  readonly route: ReadonlyArray<TablePoint>;
  /** The share of his move that he has now used. */
  readonly moveUsed: number;
}

/** A slight wound no longer tells. */
export interface FireAndFuryLeaderRecovered {
  /** The id of a leader, or of a brigade for its own commander. */
  readonly officer: string;
}

/** Another officer took over a lost leader's command. */
export interface FireAndFuryLeaderReplaced {
  /** The leader's id. */
  readonly leader: string;
  /** What he is called. */
  readonly officerName: string;
  /** Where he now stands. */
  readonly position: TablePoint;
}

/** Where a leader is. */
export type FireAndFuryLeaderStatus = "detached" | "attached" | "expected" | "outOfAction";

/** What a leader commands. */
export type FireAndFuryLevel = "division" | "corps" | "grandDivision" | "army";

/** What cost a brigade stands. */
export type FireAndFuryLossCause = "fire" | "charge" | "broken" | "blockedRetreat" | "referee";

/** How one brigade's maneuver roll would change. */
export interface FireAndFuryManeuverChange {
  /** Its id. */
  readonly unit: string;
  /** What would be added to its die, beyond what is now. Less than 0 if it would lose his help. */
  readonly change: number;
}

/** Rolls a brigade on the maneuver table, so that its move can be chosen after seeing the result. */
export interface FireAndFuryManeuverInput {
  /** The brigade. */
  readonly unit: string;
}

/** What a brigade would roll with, as things stand. */
export interface FireAndFuryManeuverPreview {
  /** What would be added to its die. */
  readonly modifiers: ReadonlyArray<Modifier>;
  /** Each result that could come of the roll, the worst for the roller first. */
  readonly odds: ReadonlyArray<FireAndFuryChance>;
}

/** A cell of the maneuver table. */
export type FireAndFuryManeuverResult = "retire" | "disengage" | "holdGround" | "tardy" | "wellHandled" | "quitsTheField" | "broken" | "wavering" | "shaken" | "rally" | "rallyWithElan";

/** A brigade rolled on the maneuver table. */
export interface FireAndFuryManeuvered {
  /** The unit's id. */
  readonly unit: string;
  /** A cell of the maneuver table. */
  readonly maneuverResult: FireAndFuryManeuverResult;
  /** What it may do. */
  readonly activity: FireAndFuryActivity;
}

/** The way between two things. */
export interface FireAndFuryMeasurement {
  /** The shortest gap between them. */
  readonly inches: number;
  /** Where that gap starts. */
  readonly from: TablePoint;
  /** Where it ends. */
  readonly to: TablePoint;
  /** Its direction, in degrees clockwise from north. */
  readonly bearing: number;
  /** Whether that line is a clear line of sight. */
  readonly inSight: boolean;
  /** What blocks it, if anything does. */
  readonly blockedBy?: string | null;
}

/** Moves a unit or a detached leader, or brings one on from its entry point. Give `to` or `steps`. A brigade that has not rolled on the maneuver table does so first, and then does this only if its result allows. A unit may be given more moves until another acts. */
export interface FireAndFuryMoveInput {
  /** The brigade, battery or detached leader. */
  readonly unit: string;
  /** Where to head for. It goes as far toward there as it can: a brigade by wheel, oblique or falling back, and a march column, battery or leader by road if that is quicker. A battery limbers first if it must. */
  readonly to?: TablePointInput | null;
  /** With `to`, for a brigade in line or field column: true to end facing the point, and false to keep its facing. By default, whichever gets it nearer. */
  readonly wheel?: boolean | null;
  /** In place of `to`: exactly what it does, in order. */
  readonly steps?: ReadonlyArray<FireAndFuryStepInput> | null;
  /** With `steps`, for a brigade or battery: if its roll or the room does not allow them all, it does as much as it can, or stands still, and is not refused. */
  readonly orLess?: boolean | null;
}

/** How a command might move in this phase. */
export interface FireAndFuryMovePlan {
  /** One `move` for each piece that has anywhere to go, in order, as actAll takes them. */
  readonly actions: ReadonlyArray<ActionInput>;
  /** One for each action. */
  readonly ends: ReadonlyArray<FireAndFuryPlannedEnd>;
}

/** What a move would do. */
export interface FireAndFuryMovePreview {
  /** Its exact steps, which `move` accepts. */
  readonly steps: ReadonlyArray<FireAndFuryStep>;
  /** The path of the position, from where it starts. */
  readonly route: ReadonlyArray<TablePoint>;
  /** Where it would end. A leader's facing means nothing. */
  readonly pose: TablePose;
  /** For a unit, its formation at the end. */
  readonly formation?: FireAndFuryFormation | null;
  /** For a unit, the ground that it would cover. */
  readonly footprint?: TableFootprint | null;
  /** What it would use of its move, in inches of open ground. */
  readonly cost: number;
  /** What it would have left. */
  readonly inchesLeft: number;
  /** The enemy units that it would charge. */
  readonly enemiesCharged: ReadonlyArray<string>;
  /** The brigade has yet to roll. The preview supposes that it gets a full move. */
  readonly rollsFirst: boolean;
}

/** A unit moved, entered, turned or changed formation in its Maneuver phase. */
export interface FireAndFuryMoved {
  /** The unit's id. */
  readonly unit: string;
  /** The middle of its front edge, and its facing. */
  readonly pose: TablePose;
  /** For a march column, the path along which it lies, from its head back. */
  readonly columnTrack?: ReadonlyArray<TablePoint> | null;
  /** Its formation. */
  readonly drawnUp: FireAndFuryFormation;
  /** It is cavalry in the saddle. */
  readonly mounted: boolean;
  /** The ground that it covers. */
  readonly footprint: TableFootprint;
  /** The path of its position, from where it started. */
  readonly route: ReadonlyArray<TablePoint>;
  /** The length of that path. */
  readonly inches: number;
  /** It has crossed breastworks on the way. */
  readonly crossedWorks: boolean;
  /** All that it has now done in this player turn. */
  readonly activity: FireAndFuryActivity;
}

/** Ground that scores at the end of the battle (FF-125, FF-126). */
export interface FireAndFuryObjective {
  /** What it is called. */
  readonly name: string;
  /** Who scores for holding it. */
  readonly side: Side;
  /** What it is worth. */
  readonly points: number;
  /** Its corners in order. */
  readonly polygon: ReadonlyArray<TablePoint>;
}

/** A brigade was sent before it had rolled, and its result allowed none of the order. Only its side is told. */
export interface FireAndFuryOrderDropped {
  /** The unit's id. */
  readonly unit: string;
}

/** A part of the game. leaderMovement is the last step of the Maneuver phase, in which detached leaders move. */
export type FireAndFuryPhase = "setUp" | "maneuver" | "leaderMovement" | "defensiveFire" | "offensiveFire" | "charge" | "over";

/** Play moved on. A phase with nothing to do is passed over. */
export interface FireAndFuryPhaseBegan {
  /** The turn, from 1; 0 during set-up. */
  readonly turn: number;
  /** The game's time, such as 1862-12-13 07:00. */
  readonly time: string;
  /** Whose player turn it is, or who sets up. */
  readonly side: Side;
  /** A part of the game. leaderMovement is the last step of the Maneuver phase, in which detached leaders move. */
  readonly turnPhase: FireAndFuryPhase;
}

/** In a free set-up, puts a unit or leader elsewhere in its zone. Before any unit moves, it also puts a replacement leader who has just appeared at another brigade of his command. */
export interface FireAndFuryPlaceInput {
  /** The brigade, battery or leader. */
  readonly unit: string;
  /** Where he is to stand, or the middle of its front edge. */
  readonly to: TablePointInput;
  /** By default, as it faces now. */
  readonly facing?: number | null;
  /** By default, as it is now. */
  readonly formation?: FireAndFuryFormation | null;
  /** For cavalry. By default, as it is now. */
  readonly mounted?: boolean | null;
}

/** A unit was put somewhere, in set-up or by the referee. */
export interface FireAndFuryPlaced {
  /** The unit's id. */
  readonly unit: string;
  /** The middle of its front edge, and its facing. */
  readonly pose: TablePose;
  /** For a march column, the path along which it lies, from its head back. */
  readonly columnTrack?: ReadonlyArray<TablePoint> | null;
  /** Its formation. */
  readonly drawnUp: FireAndFuryFormation;
  /** It is cavalry in the saddle. */
  readonly mounted: boolean;
  /** The ground that it covers. */
  readonly footprint: TableFootprint;
}

/** Where one piece would end, if every brigade got its full move. */
export interface FireAndFuryPlannedEnd {
  /** The id of the brigade, battery or leader. */
  readonly unit: string;
  /** Its exact steps, which `move` accepts. */
  readonly steps: ReadonlyArray<FireAndFuryStep>;
  /** The path of the position, from where it starts. */
  readonly route: ReadonlyArray<TablePoint>;
  /** Where it would end. A leader's facing means nothing. */
  readonly pose: TablePose;
  /** For a unit, its formation at the end. */
  readonly formation?: FireAndFuryFormation | null;
  /** For a unit, the ground that it would cover. */
  readonly footprint?: TableFootprint | null;
  /** The brigade has yet to roll, and may fall short. */
  readonly rollsFirst: boolean;
}

/** What a charge does when the defender is driven back. */
export type FireAndFuryPursuitOrder = "takePosition" | "breakThrough" | "ask";

/** What a viewer can ask under Fire and Fury, answered from his own knowledge. A question that the rules refuse gives null, and an error with a code and the rule. */
export interface FireAndFuryQuestions {
  /** The table and its terrain. */
  readonly map?: TableMap | null;
  /** The objectives, each with the side that scores for it; and during a free set-up, the set-up zones. */
  readonly zones?: ReadonlyArray<TableZone> | null;
  /** The chain of command of both armies. */
  readonly orderOfBattle?: ReadonlyArray<FireAndFuryCommand> | null;
  /** Measures between two things, and says whether the one can see the other. Give each end as a point or by id. */
  readonly measure?: FireAndFuryMeasurement | null;
  /** A brigade's maneuver roll. */
  readonly previewManeuver?: FireAndFuryManeuverPreview | null;
  /** What `move` would do now, or why it would be refused. */
  readonly previewMove?: FireAndFuryMovePreview | null;
  /** What `attach` would do now, or why it would be refused. */
  readonly previewAttach?: FireAndFuryAttachPreview | null;
  /** A unit's arc of fire as it stands; or with `to` or `steps`, as that move would leave it. */
  readonly fieldOfFire?: FireAndFuryFieldOfFire | null;
  /** What a unit could fire at, if its side were firing now. */
  readonly targets?: ReadonlyArray<FireAndFuryTarget> | null;
  /** What `fire` would roll, if the side were firing now. */
  readonly previewFire?: ReadonlyArray<FireAndFuryFirePreview> | null;
  /** The combat that a `charge` would lead to, or that a brigade is in already. */
  readonly previewCharge?: FireAndFuryChargePreview | null;
  /** What would come of a courageous gesture, while play is waiting to hear whether one is made. */
  readonly previewGesture?: FireAndFuryGesturePreview | null;
  /** How a whole command might go toward a point in this phase: its units in the maneuver phase, and its leaders in leaderMovement. It never charges. */
  readonly planMove?: FireAndFuryMovePlan | null;
  /** The objectives, the margins of victory and the last turn. */
  readonly victoryTerms?: FireAndFuryVictoryTerms | null;
  /** The scenario's fire points. */
  readonly fireChart?: FireAndFuryFireChart | null;
  /** The victory points as things stand. */
  readonly score?: ReadonlyArray<FireAndFuryScore> | null;
  /** The same as Game.view, with this rule set's type, so that it needs no fragment and no aliases. */
  readonly view?: FireAndFuryView | null;
}

/** A brigade's disorder ended. */
export interface FireAndFuryRallied {
  /** The unit's id. */
  readonly unit: string;
}

/** A brigade ran low on ammunition. */
export interface FireAndFuryRanLow {
  /** The unit's id. */
  readonly unit: string;
}

/** A brigade's three figures. */
export interface FireAndFuryRating {
  /** What it started with. */
  readonly stands: number;
  /** It is worn with this many or fewer. */
  readonly wornAt: number;
  /** It is spent with this many or fewer. */
  readonly spentAt: number;
}

/** The referee ruled that a battery is not damaged. */
export interface FireAndFuryRepaired {
  /** The unit's id. */
  readonly unit: string;
}

/** A brigade is no longer low on ammunition. */
export interface FireAndFuryResupplied {
  /** The unit's id. */
  readonly unit: string;
}

/** A unit fell back. Any contact with it is broken. */
export interface FireAndFuryRetreated {
  /** The unit's id. */
  readonly unit: string;
  /** The middle of its front edge, and its facing. */
  readonly pose: TablePose;
  /** For a march column, the path along which it lies, from its head back. */
  readonly columnTrack?: ReadonlyArray<TablePoint> | null;
  /** Its formation. */
  readonly drawnUp: FireAndFuryFormation;
  /** It is cavalry in the saddle. */
  readonly mounted: boolean;
  /** The ground that it covers. */
  readonly footprint: TableFootprint;
  /** The path of its position, from where it started. */
  readonly route: ReadonlyArray<TablePoint>;
  /** The length of that path. */
  readonly inches: number;
  /** It has crossed breastworks on the way. */
  readonly crossedWorks: boolean;
}

/** What anyone can ask of a scenario under Fire and Fury, as it is with no options. */
export interface FireAndFuryScenarioQuestions {
  /** The table and its terrain. */
  readonly map?: TableMap | null;
  /** The chain of command of both armies. */
  readonly orderOfBattle?: ReadonlyArray<FireAndFuryCommand> | null;
  /** The objectives, the margins of victory and the last turn. */
  readonly victoryTerms?: FireAndFuryVictoryTerms | null;
  /** The scenario's fire points. */
  readonly fireChart?: FireAndFuryFireChart | null;
}

/** What one side would score if the battle ended now. */
export interface FireAndFuryScore {
  /** One of the two armies. */
  readonly side: Side;
  /** Its total. */
  readonly points: number;
  /** The objectives that it holds and scores for. */
  readonly objectives: ReadonlyArray<string>;
  /** Each thing that counts. */
  readonly breakdown: ReadonlyArray<string>;
}

/** One of the seats of a side that has several. */
export interface FireAndFurySeat {
  /** A seat in a game: a side's own, which is its army commander's; a subordinate's, such as union2; or the referee's. */
  readonly seat: SeatId;
  /** One of the two armies. */
  readonly side: Side;
  /** Every command that it now holds, by its leader's id. */
  readonly commands: ReadonlyArray<string>;
  /** Their units and leaders. */
  readonly pieces: ReadonlyArray<string>;
  /** Its own unit that is moving (FF-18). */
  readonly active?: string | null;
  /** Only for its own side and the referee. */
  readonly standingOrders?: FireAndFuryStandingOrders | null;
  /** The fire that it has declared in this step. Only for its own side and the referee. */
  readonly declared: ReadonlyArray<FireAndFuryDeclaration>;
}

/** A seat ended its part of the phase. Only its side is told. */
export interface FireAndFurySeatFinished {
  /** A seat that is no longer awaited in this phase. */
  readonly finished: SeatDone;
}

/** Changes what the side does without being asked, in secret and at any time. Those left out stay as they are. */
export interface FireAndFurySetStandingOrdersInput {
  /** Its fire in the enemy's player turn (FF-17). At first, atWill. By mail, both sides are told of ask. */
  readonly defensiveFire?: FireAndFuryFireOrder | null;
  /** Its fire in its own player turn (FF-17). At first, ask. */
  readonly offensiveFire?: FireAndFuryFireOrder | null;
  /** Courageous gestures (FF-112). At first, askWhenCharging. By mail, only a charge is asked. */
  readonly gestures?: FireAndFuryGestureOrder | null;
  /** What follows when the defender is driven back (FF-77). At first, ask. */
  readonly pursuit?: FireAndFuryPursuitOrder | null;
  /** On a side of several seats: teammates may name this seat's units in their fire. */
  readonly combineFire?: boolean | null;
}

/** Some or all of one unit's stands, and their target. */
export interface FireAndFuryShot {
  /** The brigade or battery that fires. */
  readonly unit: string;
  /** The enemy brigade or battery; for snipers, the enemy leader. */
  readonly target: string;
  /** Which stands of the front rank, counted from 1 on its left. By default, all that bear and are not yet used. */
  readonly stands?: ReadonlyArray<number> | null;
}

/** Some or all of one unit's stands, and their target. */
export interface FireAndFuryShotInput {
  /** The brigade or battery that fires. */
  readonly unit: string;
  /** The enemy brigade or battery; for snipers, the enemy leader. */
  readonly target: string;
  /** Which stands of the front rank, counted from 1 on its left. By default, all that bear and are not yet used. */
  readonly stands?: ReadonlyArray<number> | null;
}

/** One side's standing orders. */
export interface FireAndFurySideOrders {
  /** One of the two armies. */
  readonly side: Side;
  /** Its fire in the enemy's player turn (FF-17). At first, atWill. By mail, both sides are told of ask. */
  readonly defensiveFire: FireAndFuryFireOrder;
  /** Its fire in its own player turn (FF-17). At first, ask. */
  readonly offensiveFire: FireAndFuryFireOrder;
  /** Courageous gestures (FF-112). At first, askWhenCharging. By mail, only a charge is asked. */
  readonly gestures: FireAndFuryGestureOrder;
  /** What follows when the defender is driven back (FF-77). At first, ask. */
  readonly pursuit: FireAndFuryPursuitOrder;
  /** On a side of several seats: teammates may name this seat's units in their fire. */
  readonly combineFire?: boolean | null;
}

/** A silenced battery sat out a fire step. */
export interface FireAndFurySilenceServed {
  /** The unit's id. */
  readonly unit: string;
  /** How many are left. At 0 it has recovered. */
  readonly fireSteps: number;
}

/** A battery was silenced. */
export interface FireAndFurySilenced {
  /** The unit's id. */
  readonly unit: string;
  /** How many it must sit out. */
  readonly fireSteps: number;
}

/** What a side does without being asked. */
export interface FireAndFuryStandingOrders {
  /** Its fire in the enemy's player turn (FF-17). At first, atWill. By mail, both sides are told of ask. */
  readonly defensiveFire: FireAndFuryFireOrder;
  /** Its fire in its own player turn (FF-17). At first, ask. */
  readonly offensiveFire: FireAndFuryFireOrder;
  /** Courageous gestures (FF-112). At first, askWhenCharging. By mail, only a charge is asked. */
  readonly gestures: FireAndFuryGestureOrder;
  /** What follows when the defender is driven back (FF-77). At first, ask. */
  readonly pursuit: FireAndFuryPursuitOrder;
  /** On a side of several seats: teammates may name this seat's units in their fire. */
  readonly combineFire?: boolean | null;
}

/** A side changed what it does without being asked. */
export interface FireAndFuryStandingOrdersSet {
  /** One of the two armies. */
  readonly side: Side;
  /** What a side does without being asked. */
  readonly ordersInForce: FireAndFuryStandingOrders;
  /** For a subordinate's orders, his seat. */
  readonly actingSeat?: SeatId | null;
}

/** A brigade lost stands. */
export interface FireAndFuryStandsLost {
  /** The unit's id. */
  readonly unit: string;
  /** How many. */
  readonly losses: number;
  /** What cost a brigade stands. */
  readonly lossCause: FireAndFuryLossCause;
  /** Its formation afterwards. */
  readonly drawnUp: FireAndFuryFormation;
}

/** The referee gave a brigade back some of its stands. */
export interface FireAndFuryStandsRestored {
  /** The unit's id. */
  readonly unit: string;
  /** How many. */
  readonly standsRestored: number;
}

/** One part of a move. Brigades in line or field column advance and wheel; march columns, limbered batteries and leaders march; batteries turn. A brigade that runs into an enemy charges it, and stops at first contact. */
export interface FireAndFuryStep {
  /** What is done. `form` changes formation, limbers or unlimbers. */
  readonly kind: FireAndFuryStepKind;
  /** For advance: how far. */
  readonly inches?: number | null;
  /** Clockwise is positive. For wheel: how far round. For advance: how far off straight ahead, where up to 45 is an oblique and more is sideways or backward, at double cost. */
  readonly degrees?: number | null;
  /** For march: the end of this straight leg. */
  readonly to?: TablePoint | null;
  /** For turn, and for form when unlimbering: the new facing. */
  readonly facing?: number | null;
  /** For form: the new formation. */
  readonly formation?: FireAndFuryFormation | null;
}

/** One part of a move. Brigades in line or field column advance and wheel; march columns, limbered batteries and leaders march; batteries turn. A brigade that runs into an enemy charges it, and stops at first contact. */
export interface FireAndFuryStepInput {
  /** What is done. `form` changes formation, limbers or unlimbers. */
  readonly kind: FireAndFuryStepKind;
  /** For advance: how far. */
  readonly inches?: number | null;
  /** Clockwise is positive. For wheel: how far round. For advance: how far off straight ahead, where up to 45 is an oblique and more is sideways or backward, at double cost. */
  readonly degrees?: number | null;
  /** For march: the end of this straight leg. */
  readonly to?: TablePointInput | null;
  /** For turn, and for form when unlimbering: the new facing. */
  readonly facing?: number | null;
  /** For form: the new formation. */
  readonly formation?: FireAndFuryFormation | null;
}

/** One part of a move. */
export type FireAndFuryStepKind = "advance" | "wheel" | "faceAbout" | "march" | "turn" | "form" | "mount" | "dismount";

/** An enemy that a unit could fire at. */
export interface FireAndFuryTarget {
  /** Its id. */
  readonly target: string;
  /** What every stand that bears would add. */
  readonly fire: FireAndFuryContribution;
}

/** A brigade or a battery, as it stands. */
export interface FireAndFuryUnit {
  /** How actions name it. */
  readonly id: string;
  /** One of the two armies. */
  readonly side: Side;
  /** What it is called. */
  readonly name: string;
  /** What kind of troops a unit has. */
  readonly arm: FireAndFuryArm;
  /** The ids of the leaders over it, nearest first. */
  readonly chain: ReadonlyArray<string>;
  /** Where a unit is. Batteries that are offTable fire from heights beyond an edge. */
  readonly whereabouts: FireAndFuryWhereabouts;
  /** For one that is lost, how. */
  readonly fate?: FireAndFuryUnitFate | null;
  /** On the table, the middle of its front edge and its facing. */
  readonly pose?: TablePose | null;
  /** For a march column, the path along which it lies, from its head back. */
  readonly track?: ReadonlyArray<TablePoint> | null;
  /** One of a brigade's four formations, or a battery's two. */
  readonly formation: FireAndFuryFormation;
  /** The stands that it has now. A battery has 1. */
  readonly stands: number;
  /** A brigade's three figures. */
  readonly rating?: FireAndFuryRating | null;
  /** A brigade's own commander, who is no separate piece. */
  readonly commander?: FireAndFuryCommander | null;
  /** What a battery is armed with. */
  readonly guns?: FireAndFuryGuns | null;
  /** It is a horse battery. */
  readonly horseArtillery: boolean;
  /** It is cavalry in the saddle. */
  readonly mounted: boolean;
  /** It is a brigade in disorder. */
  readonly disordered: boolean;
  /** It is a brigade that is low on ammunition. */
  readonly lowOnAmmunition: boolean;
  /** It has crossed breastworks, and will start its next player turn disordered. */
  readonly crossedWorks: boolean;
  /** It is a damaged battery. */
  readonly damaged: boolean;
  /** How many of its side's fire steps it has still to sit out; 0 if it is not silenced. */
  readonly silencedFor: number;
  /** The stands that it has lost to fire in this player turn. */
  readonly lostToFire: number;
  /** Set once it has rolled or moved in this player turn. */
  readonly activity?: FireAndFuryActivity | null;
  /** The ground that it covers, while it is on the table. */
  readonly footprint?: TableFootprint | null;
  /** For a brigade that is not lost. */
  readonly condition?: FireAndFuryCondition | null;
  /** For a battery off the table, the point on the edge that it fires from. */
  readonly station?: TablePoint | null;
}

/** How a unit was lost for good. */
export type FireAndFuryUnitFate = "destroyed" | "quitTheField" | "wrecked" | "captured";

/** A unit left the game for good. */
export interface FireAndFuryUnitLost {
  /** The unit's id. */
  readonly unit: string;
  /** How a unit was lost for good. */
  readonly unitFate: FireAndFuryUnitFate;
}

/** A brigade or a battery. */
export interface FireAndFuryUnitRecord {
  /** How actions name it. */
  readonly id: string;
  /** One of the two armies. */
  readonly side: Side;
  /** What it is called. */
  readonly name: string;
  /** What kind of troops a unit has. */
  readonly arm: FireAndFuryArm;
  /** The ids of the leaders over it, nearest first. */
  readonly chain: ReadonlyArray<string>;
  /** Where a unit is. Batteries that are offTable fire from heights beyond an edge. */
  readonly whereabouts: FireAndFuryWhereabouts;
  /** For one that is lost, how. */
  readonly fate?: FireAndFuryUnitFate | null;
  /** On the table, the middle of its front edge and its facing. */
  readonly pose?: TablePose | null;
  /** For a march column, the path along which it lies, from its head back. */
  readonly track?: ReadonlyArray<TablePoint> | null;
  /** One of a brigade's four formations, or a battery's two. */
  readonly formation: FireAndFuryFormation;
  /** The stands that it has now. A battery has 1. */
  readonly stands: number;
  /** A brigade's three figures. */
  readonly rating?: FireAndFuryRating | null;
  /** A brigade's own commander, who is no separate piece. */
  readonly commander?: FireAndFuryCommander | null;
  /** What a battery is armed with. */
  readonly guns?: FireAndFuryGuns | null;
  /** It is a horse battery. */
  readonly horseArtillery: boolean;
  /** It is cavalry in the saddle. */
  readonly mounted: boolean;
  /** It is a brigade in disorder. */
  readonly disordered: boolean;
  /** It is a brigade that is low on ammunition. */
  readonly lowOnAmmunition: boolean;
  /** It has crossed breastworks, and will start its next player turn disordered. */
  readonly crossedWorks: boolean;
  /** It is a damaged battery. */
  readonly damaged: boolean;
  /** How many of its side's fire steps it has still to sit out; 0 if it is not silenced. */
  readonly silencedFor: number;
  /** The stands that it has lost to fire in this player turn. */
  readonly lostToFire: number;
  /** Set once it has rolled or moved in this player turn. */
  readonly activity?: FireAndFuryActivity | null;
}

/** How the battle is won (FF-127). */
export interface FireAndFuryVictoryTerms {
  /** The turn after which points are counted. */
  readonly lastTurn: number;
  /** The lead in points that is a decisive victory. */
  readonly decisive: number;
  /** The lead that is a marginal one. */
  readonly marginal: number;
  /** Who wins a closer battle, if the enemy holds no objective. */
  readonly defender?: Side | null;
  /** Both sides' objectives. */
  readonly objectives: ReadonlyArray<FireAndFuryObjective>;
}

/** A game of Fire and Fury. Only the standing orders are secret. */
export interface FireAndFuryView {
  /** The game's own time and phase, for display. */
  readonly clock: string;
  /** Absent means LIVE. */
  readonly pace?: Pace | null;
  /** From 1; 0 during set-up. */
  readonly turn: number;
  /** Such as 1862-12-13 07:00. */
  readonly time: string;
  /** Whose player turn it is, or who is setting up. */
  readonly phasing: Side;
  /** A part of the game. leaderMovement is the last step of the Maneuver phase, in which detached leaders move. */
  readonly phase: FireAndFuryPhase;
  /** In fog, the longest line of sight in inches. */
  readonly visibility?: number | null;
  /** Every brigade and battery in the order of battle, those lost and yet to come included. */
  readonly units: ReadonlyArray<FireAndFuryUnit>;
  /** Every leader. */
  readonly leaders: ReadonlyArray<FireAndFuryLeader>;
  /** The unit that is moving. Any other with an activity has finished (FF-18). */
  readonly active?: string | null;
  /** Reinforcements still to enter. */
  readonly arrivals: ReadonlyArray<FireAndFuryArrival>;
  /** The charges that are yet to be fought. */
  readonly contacts: ReadonlyArray<FireAndFuryContact>;
  /** The decision that play has stopped for. */
  readonly choice?: FireAndFuryChoice | null;
  /** The sides that have made their courageous gesture in this turn. */
  readonly gestured: ReadonlyArray<Side>;
  /** The viewer's own; both sides' for the referee, and none for a spectator. */
  readonly standingOrders: ReadonlyArray<FireAndFurySideOrders>;
  /** The seats of each side that has several. Absent if neither has. */
  readonly seats?: ReadonlyArray<FireAndFurySeat> | null;
  /** Once the battle is over, each thing that counted toward victory. */
  readonly breakdown: ReadonlyArray<string>;
}

/** Where a unit is. Batteries that are offTable fire from heights beyond an edge. */
export type FireAndFuryWhereabouts = "onTable" | "offTable" | "expected" | "lost";

/** A brigade that had crossed breastworks has paid for it. */
export interface FireAndFuryWorksCleared {
  /** The unit's id. */
  readonly unit: string;
}

/** What one group of fires did. A factor not grouped by is null. */
export interface FireEffect {
  /** The rule set's id. */
  readonly ruleSet: string;
  /** The band of ranges. */
  readonly range?: string | null;
  /** The fire table's column, after shifts. Null too where the rule set has no such table. */
  readonly column?: string | null;
  /** Whether they took their targets in the flank. */
  readonly flank?: boolean | null;
  /** What fired: small arms, artillery or both. */
  readonly arm?: string | null;
  /** The side that fired. */
  readonly side?: Side | null;
  /** How many there were. */
  readonly fires: number;
  /** How many of them called for a loss. */
  readonly hits: number;
  /** The losses that they called for, in all. `Scales.fireLosses` says what these are counted in. */
  readonly losses: number;
  /** What they would call for on average, in all and in the same measure. */
  readonly expectedLosses: number;
  /** The losses called for by each fire, in the same measure. */
  readonly meanLosses: number;
}

/** Something by which fires can be told apart. */
export type FireFactor = "range" | "column" | "flank" | "arm" | "side";

/** Where a fork starts, and who is to play it. It keeps its parent's scenario, options and pace. */
export interface ForkGameInput {
  /** The sides that the service is to play. */
  readonly bots?: ReadonlyArray<BotInput> | null;
  /** More seats on a side. The side's own seat is the army commander's, and keeps all that is not given away. */
  readonly subordinates?: ReadonlyArray<SubordinateInput> | null;
  /** Adds a referee's seat, which sees both sides' secrets. */
  readonly referee?: boolean | null;
  /** A time limit, from a second to a year, past which the other side can claim the game. A move lasts for as long as a side is awaited in one phase. */
  readonly secondsPerMove?: number | null;
  /** What to call the game, in public. At most 100 characters. */
  readonly title?: string | null;
  /** Public words to find it by, such as a club's name. At most 10, of 40 characters each. */
  readonly tags?: ReadonlyArray<string> | null;
  /** For tests and lessons: games with the same seed, entropy and actions go the same way. */
  readonly seed?: string | null;
  /** A long random secret. Sending the same input and key again returns the same game and invitations. */
  readonly retryKey?: string | null;
  /** The game to fork. */
  readonly gameId: string;
  /** Start just before the action that caused this event. By default, from the latest position. */
  readonly beforeEvent?: string | null;
}

/** Where a game was forked from. */
export interface ForkOrigin {
  /** The id of the game that it was forked from. */
  readonly parent: string;
  /** It starts just before the action that caused this event; absent for the latest position. */
  readonly beforeEvent?: string | null;
  /** The games in play whose secrets it held. Until they have all ended, it is not public. */
  readonly withheldFor: ReadonlyArray<string>;
}

/** One formation's losses, added over the games. */
export interface FormationCasualties {
  /** The scenario's id. */
  readonly scenario: string;
  /** The side that suffered them. */
  readonly side: Side;
  /** A division, corps or army, by the order of battle. A unit counts under its nearest only. */
  readonly formation: string;
  /** The games in which it took the field. */
  readonly games: number;
  /** Troops lost for good, in the rule set's measure of strength. */
  readonly casualties: number;
  /** Troops that left the ranks, in the same measure, whether or not they came back. */
  readonly stragglers: number;
  /** Artillery lost, in the rule set's measure of guns. */
  readonly guns: number;
}

/** What was rolled against what was to be expected. */
export interface Fortune {
  /** How many dice, or fires. */
  readonly count: number;
  /** What they came to. */
  readonly rolled: number;
  /** What they come to on average. */
  readonly expected: number;
  /** Rolled less expected, in standard deviations. Fair dice pass 2, either way, about 1 time in 20. */
  readonly deviations: number;
}

/** A game, as one viewer may know it. */
export interface Game {
  /** The game's id. Anyone who has it can watch as a spectator. */
  readonly id: string;
  /** What its creator called it. Show it as text, not markup. */
  readonly title?: string | null;
  /** Its creator's words to find it by. Show them as text, not markup. */
  readonly tags: ReadonlyArray<string>;
  /** The scenario, as it was when the game was created. */
  readonly scenario: Scenario;
  /** The options that this viewer may know of. */
  readonly options: ReadonlyArray<string>;
  /** Whether reactions in the other side's turn are left to standing orders. */
  readonly pace: Pace;
  /** True if the creator fixed the dice, and so can foresee them. */
  readonly seeded: boolean;
  /** The time limit for each move. Null if there is none. */
  readonly secondsPerMove?: number | null;
  /** Where it was forked from. Null unless it is a fork. */
  readonly fork?: ForkOrigin | null;
  /** Every seat, a referee's included. */
  readonly seats: ReadonlyArray<Seat>;
  /** Whether play has begun, and whether it is over. */
  readonly status: GameStatus;
  /** Null until the game is over. */
  readonly outcome?: Outcome | null;
  /** When it was created, in ISO 8601. */
  readonly createdAt: string;
  /** When it ended, in ISO 8601. */
  readonly endedAt?: string | null;
  /** The sides that play is waiting for. */
  readonly awaiting: ReadonlyArray<string>;
  /** One for each awaited side, in a game with a time limit. */
  readonly deadlines: ReadonlyArray<Deadline>;
  /** Whose eyes these are: a side's id, spectator or referee. */
  readonly viewer: string;
  /** The seat whose legal actions these are. Null for a spectator. */
  readonly seat?: string | null;
  /** How many events this viewer has been shown. Each viewer counts its own, so gaps reveal nothing. */
  readonly cursor: number;
  /** The seats that have something to do. `awaiting` still gives their sides. Only a side itself and the referee are told which of its seats have finished; to anyone else, all of them are awaited. */
  readonly awaitingSeats: ReadonlyArray<string>;
  /** The turn, time and phase. Null until play begins. */
  readonly moment?: Moment | null;
  /** The side whose offer of a draw awaits an answer, if any. */
  readonly drawOfferedBy?: string | null;
  /** The proposal to rewind that awaits an answer, if any. */
  readonly rewindProposal?: RewindProposal | null;
  /** The disputes that this viewer may know of, oldest first. */
  readonly disputes: ReadonlyArray<Dispute>;
  /** The position now, or as it stood at an earlier cursor. */
  readonly view: GameView;
  /** The events that this viewer has been shown, oldest first. */
  readonly events: ReadonlyArray<GameEvent>;
  /** Every command of the viewer's side, and which are with the staff. Empty if the rule set has no staff. */
  readonly staff: ReadonlyArray<StaffPost>;
  /** The seats of the viewer's side whose staff is playing now. */
  readonly staffAtWork: ReadonlyArray<string>;
  /** The table talk that this viewer has heard, oldest first. */
  readonly talk: ReadonlyArray<Remark>;
  /** What this seat can do now. Empty unless it is a side's, in play. */
  readonly legalActions: ReadonlyArray<LegalAction>;
  /** The SHA-256 of the secret from which the dice come, published at creation. */
  readonly diceCommitment: string;
  /** The secret from which the dice came. Null until the end. */
  readonly diceSecret?: string | null;
  /** The hash of the closing event, which vouches for the whole log. Null until the end. */
  readonly head?: string | null;
  /** One for each turn begun, oldest first. */
  readonly receipts: ReadonlyArray<Receipt>;
  /** A few lines on how each side fared. Null until the end. */
  readonly report?: ReadonlyArray<string> | null;
  /** Questions under Civil War, Brigade Series. Null if the game is played under another rule set. */
  readonly cwb?: CwbQuestions | null;
  /** Questions under Then Holler. Null if the game is played under another rule set. */
  readonly thenHoller?: ThenHollerQuestions | null;
  /** Questions under Fire and Fury. Null if the game is played under another rule set. */
  readonly fireAndFury?: FireAndFuryQuestions | null;
  /** Why this seat cannot take an action of some kind now: the refusal that its likeliest try would get. Null if it can. */
  readonly whyNot?: Refusal | null;
  /** What to tell this seat before it takes an action: what it would lose, and what would be done for it, as when a phase ends with moves owed. Empty if there is nothing to tell, or if the action would be refused. */
  readonly warnings: ReadonlyArray<Warning>;
  /** What the referee can choose from in a correction. Empty for any other viewer, and out of play. */
  readonly correctable: ReadonlyArray<Correctable>;
  /** How it went, turn by turn. Null until the end, and for a fork of a game that is still in play. */
  readonly course?: Course | null;
  /** What the viewer has learnt since a cursor, told briefly, the weightiest first. */
  readonly dispatch: Dispatch;
  /** The viewer's cursor at the end of his side's latest PLAY action, or 0 if there is none. A dispatch after it tells a returning player what he has missed. */
  readonly lastMoveCursor: number;
  /** The path on this service from which to GET the whole game as JSON Lines, secrets included, to verify, replay or import. Null until the end. */
  readonly archiveUrl?: string | null;
  /** The path on this service from which to GET the after-action report, as one HTML page. Null until the end, and for a game that never began. */
  readonly afterActionUrl?: string | null;
  /** The path on this service from which to GET all that this viewer has been shown, as JSON Lines. Send the same token as for this query. */
  readonly transcriptUrl: string;
  /** The game as this viewer knew it at an earlier moment. In the middle of an action, legalActions, legality and the rule set's questions answer for its start. */
  readonly at: Game;
  /** Each phase so far, oldest first, in play that still stands. */
  readonly timeline: ReadonlyArray<PhaseStart>;
  /** What changed between two moments. */
  readonly difference: Difference;
  /** The action behind an event, and the chain of rulings around it. */
  readonly explain: Explanation;
  /** The events that this viewer can tell concern one unit or leader, oldest first, undone ones included. */
  readonly unitHistory: ReadonlyArray<GameEvent>;
  /** The events of one order, oldest first, undone ones included. None if this viewer does not know of it. */
  readonly orderHistory: ReadonlyArray<GameEvent>;
  /** Rolled against expected, for the dice that this viewer has been shown and that were not undone. Once the game is over, for all of them. */
  readonly luck: GameLuck;
  /** Whether an action would be legal at this moment, and if not, why. It throws no die and moves nothing. */
  readonly legality: Legality;
}

/** Accept the other side's terms, which closes the dispute. It changes nothing in the position. */
export interface GameAcceptSettlementInput {
  /** The id of a Dispute.proposal. */
  readonly proposal: string;
}

/** A side's action was accepted. The events that it caused follow it. */
export interface GameActionTaken {
  /** The side that acted. */
  readonly side: Side;
  /** Which of the side's seats it was. Only in a game with subordinates. */
  readonly actingSeat?: SeatId | null;
  /** Who acted in a person's seat, if he did not: his staff, or a bot that stood in because he was out of time. */
  readonly playedBy?: PlayedBy | null;
  /** The id that the client gave the action. */
  readonly commandId: string;
  /** The action, in the form of the API's ActionInput. */
  readonly actionInput: unknown;
  /** The version of the rule set that ruled on it. */
  readonly rulesVersion: number;
  /** Only from actAll, whose actions share a command id: which of them this is, from 0. */
  readonly commandPart?: number | null;
  /** Only with the first of those: a hash of all that were sent, to know a retry by. */
  readonly commandHash?: string | null;
}

/** For the army commander, in a game with subordinates: add a seat. To invite a person, use inviteSubordinate. */
export interface GameAddSeatInput {
  /** The ids of commands, from Scenario.commands. Any other seat loses them. */
  readonly commands: ReadonlyArray<string>;
  /** The kind of bot that is to play it. Absent leaves it vacant. */
  readonly bot?: string | null;
}

/** For the referee: end the game with a result. */
export interface GameAdjudicateInput {
  /** The side that wins. Leave it out for a draw. */
  readonly winner?: Side | null;
  /** The referee's reasons. Both sides and spectators read them. At most 2000 characters. */
  readonly note: string;
}

/** The referee stopped the game, to give a result of his own. */
export interface GameAdjudicated {
  /** The referee's reasons, in his own words. Show it as text, not markup. */
  readonly note: string;
}

/** For the referee: change a finished game's result. */
export interface GameAmendVerdictInput {
  /** The side that wins. Leave it out for a draw. */
  readonly winner?: Side | null;
  /** The referee's reasons. Both sides and spectators read them. At most 2000 characters. */
  readonly note: string;
}

/** For the referee: answer a dispute. It changes nothing in the position. */
export interface GameAnswerDisputeInput {
  /** The id of one of Game.disputes. */
  readonly dispute: string;
  /** The answer. Those who were shown the dispute read it. At most 2000 characters. */
  readonly note: string;
}

/** For the army commander, in a game with subordinates: give commands to one of the side's seats, or take them back. */
export interface GameAssignCommandsInput {
  /** The seat that is to have them. */
  readonly seat: SeatId;
  /** The ids of commands, from Scenario.commands. Any other seat loses them. */
  readonly commands: ReadonlyArray<string>;
}

/** A game that had not begun was cancelled. */
export interface GameCancelled {
  /** A seat in a game: a side's own, which is its army commander's; a subordinate's, such as union2; or the referee's. */
  readonly seat: SeatId;
}

/** An army commander gave commands to one of his side's seats. */
export interface GameCommandsAssigned {
  /** A seat in a game: a side's own, which is its army commander's; a subordinate's, such as union2; or the referee's. */
  readonly seat: SeatId;
  /** The commands that it now has, which any other seat loses. */
  readonly commandIds: ReadonlyArray<string>;
}

/** The referee corrected the position. The rule set's events that follow say how. */
export interface GameCorrected {
  /** The referee's reasons, in his own words. Show it as text, not markup. */
  readonly note: string;
}

/** A game was created. Always its first event. */
export interface GameCreated {
  /** The scenario that a game began with. Editing a file changes no game. */
  readonly scenario: PinnedScenario;
  /** The ids of the optional rules and variants in play. */
  readonly options: ReadonlyArray<string>;
  /** Absent means LIVE. */
  readonly pace?: Pace | null;
  /** Every seat, a referee's included. */
  readonly seats: ReadonlyArray<PlannedSeat>;
  /** True if the creator fixed the dice, and so can foresee them. */
  readonly seeded: boolean;
  /** The SHA-256 of the secret from which the dice come. */
  readonly diceCommitment: string;
  /** The time limit for each move, if there is one. */
  readonly secondsPerMove?: number | null;
  /** Where it was forked from, if it was. */
  readonly fork?: ForkOrigin | null;
  /** What its creator called it, if anything. Show it as text, not markup. */
  readonly title?: string | null;
  /** Its creator's words to find it by, if any. */
  readonly tags?: ReadonlyArray<string> | null;
}

/** The referee answered a dispute, to those who were shown it. */
export interface GameDisputeAnswered {
  /** The id of the event that raised it. */
  readonly dispute: string;
  /** The referee's reasons, in his own words. Show it as text, not markup. */
  readonly note: string;
}

/** A side disputed an event. During play, only those who were shown that event are told. */
export interface GameDisputeRaised {
  /** The side that raised it. */
  readonly side: Side;
  /** Which of the side's seats it was. Only in a game with subordinates. */
  readonly actingSeat?: SeatId | null;
  /** The id of the event in dispute. */
  readonly disputedEvent: string;
  /** The complaint, in the player's own words. Show it as text, not markup. */
  readonly note: string;
}

/** A side replied to a dispute, or added to its own. */
export interface GameDisputeReplied {
  /** The side that replied. */
  readonly side: Side;
  /** Which of the side's seats it was. Only in a game with subordinates. */
  readonly actingSeat?: SeatId | null;
  /** The id of the event that raised it. */
  readonly dispute: string;
  /** The reply, in the player's own words. Show it as text, not markup. */
  readonly note: string;
}

/** A side accepted the other's terms, which closed a dispute. */
export interface GameDisputeSettled {
  /** The side that accepted them. */
  readonly side: Side;
  /** The id of the event that raised it. */
  readonly dispute: string;
  /** The terms, as they were proposed. Show it as text, not markup. */
  readonly note: string;
}

/** A side withdrew its dispute. */
export interface GameDisputeWithdrawn {
  /** The side that had raised it. */
  readonly side: Side;
  /** Which of the side's seats it was. Only in a game with subordinates. */
  readonly actingSeat?: SeatId | null;
  /** The id of the event that raised it. */
  readonly dispute: string;
}

/** A side accepted a draw. */
export interface GameDrawAccepted {
  /** The side that accepted it. */
  readonly side: Side;
}

/** A side declined a draw. */
export interface GameDrawDeclined {
  /** The side that declined it. */
  readonly side: Side;
}

/** A side offered a draw. */
export interface GameDrawOffered {
  /** The side that offered it. */
  readonly side: Side;
  /** Unanswered, the offer lapses when this turn ends. */
  readonly openThroughTurn: number;
}

/** The closing event. It lifts the fog and reveals the secret behind the dice. */
export interface GameEnded {
  /** How a game came to its end. */
  readonly ending: Ending;
  /** The side that won; absent for a draw. */
  readonly winner?: Side | null;
  /** The result, in words. */
  readonly verdict: string;
  /** The secret whose hash the first event published. */
  readonly diceSecret: string;
}

/** Something that happened in a game. Each event type implements this with typed fields. */
export interface GameEvent {
  /** The same for every viewer, so that a dispute can cite it. */
  readonly id: string;
  /** Its place among the events that this viewer has been shown, from 1. */
  readonly cursor: number;
  /** Its name in the event catalogue, such as game.created. */
  readonly type: string;
  /** Who is shown it. */
  readonly audience: Audience;
  /** When the service recorded it, in ISO 8601. */
  readonly recordedAt: string;
  /** One plain sentence. */
  readonly summary: string;
  /** It keeps the record straight, and a battle's story reads as well without it. */
  readonly bookkeeping: boolean;
  /** It had been taken back or rewound by the cursor that it is read from. */
  readonly undone: boolean;
  /** In a game with subordinates, the seat whose action caused it, if the viewer was shown that action. */
  readonly actor?: string | null;
  /** The rules and charts that produced it, in order. */
  readonly rulings: ReadonlyArray<Ruling>;
  /** Every die thrown for it, in order. */
  readonly rolls: ReadonlyArray<DieRoll>;
  /** The event's data, as events/ describes it. */
  readonly json: unknown;
}

/** Which games to list. A game must meet every condition given. */
export interface GameFilterInput {
  /** Only games with this status. */
  readonly status?: GameStatus | null;
  /** Only games of this scenario. */
  readonly scenario?: string | null;
  /** Only games under this rule set. */
  readonly ruleSet?: string | null;
  /** Only games with a bot in them, or only those without. */
  readonly hasBot?: boolean | null;
  /** Only games with a seat unclaimed, or only those without. */
  readonly hasVacantSeat?: boolean | null;
  /** Only games in which the player with this id holds a seat. */
  readonly player?: string | null;
  /** Only games with this tag, spelt exactly so. */
  readonly tag?: string | null;
  /** Only games with an open dispute that a spectator may know of, or only those without. */
  readonly hasOpenDispute?: boolean | null;
}

/** Have the staff play some of the seat's commands. For one phase it plays them at once; otherwise as each phase is ended. */
export interface GameHandToStaffInput {
  /** Ids from Game.staff. Each stands for all that is under it. */
  readonly commands: ReadonlyArray<string>;
  /** By default, furtherNotice. */
  readonly until?: StaffTerm | null;
  /** Only where there are no written orders. By default, to hold its ground. */
  readonly instruction?: StaffInstructionInput | null;
}

/** A seat handed commands to its staff. */
export interface GameHandedToStaff {
  /** The seat whose staff it is. */
  readonly seat: SeatId;
  /** The commands' ids. Each stands for all that is under it, now or later. */
  readonly commandIds: ReadonlyArray<string>;
  /** How long a command is to be with the staff, or away from it. */
  readonly until: StaffTerm;
  /** What the staff is to do, where there are no written orders. */
  readonly instruction?: StaffInstruction | null;
}

/** A seat has finished its phase. The staff plays its own part, and then ends it. */
export interface GameLeftToStaff {
  /** The seat whose staff it is. */
  readonly seat: SeatId;
  /** What the seat sent, in the form of the API's ActionInput. */
  readonly closingAction: unknown;
}

/** How the dice have fallen in one game, so far as a viewer may know them. */
export interface GameLuck {
  /** The Union's, then the Confederates'. */
  readonly sides: ReadonlyArray<Luck>;
  /** The dice and cards that are neither side's alone, the commonest first. */
  readonly shared: ReadonlyArray<PurposeFortune>;
  /** What the losses are counted in. Null if the rule set does not say. */
  readonly scales?: Scales | null;
}

/** One page of the list of games. */
export interface GamePage {
  /** Newest first. */
  readonly games: ReadonlyArray<GameSummary>;
  /** How many games meet the filter, on all pages. */
  readonly totalCount: number;
  /** Send it as after for the next page. Null on the last. */
  readonly next?: string | null;
}

/** A fork took its parent's position, secrets and all. For the referee. */
export interface GamePositionCopied {
  /** The rule set's state. Its form is the rule set's own. */
  readonly snapshot: unknown;
  /** The version of that form. */
  readonly snapshotVersion: number;
}

/** In a game with no referee, ask the other side to go back. Unanswered, it lapses at the end of the next turn. */
export interface GameProposeRewindInput {
  /** An event's id. Play would go back to just before its action, which both sides must have seen. */
  readonly beforeEvent: string;
  /** Why. The other side and spectators read it. At most 2000 characters. */
  readonly note: string;
}

/** In a game with no referee, propose terms that would close a dispute. They replace any earlier terms. */
export interface GameProposeSettlementInput {
  /** The id of one of Game.disputes. */
  readonly dispute: string;
  /** The terms. The other side and spectators read them. At most 2000 characters. */
  readonly note: string;
}

/** Dispute an event, during the game or after it. Play goes on meanwhile. */
export interface GameRaiseDisputeInput {
  /** The id of the event in dispute. */
  readonly event: string;
  /** The complaint. During play, only those who were shown the event read it. At most 2000 characters. */
  readonly note: string;
}

/** The referee's action was accepted. The events that it caused follow it. */
export interface GameRefereeActed {
  /** The id that the client gave the action. */
  readonly commandId: string;
  /** The action, in the form of the API's ActionInput. */
  readonly actionInput: unknown;
  /** The version of the rule set that ruled on it. */
  readonly rulesVersion: number;
  /** Only from actAll, whose actions share a command id: which of them this is, from 0. */
  readonly commandPart?: number | null;
  /** Only with the first of those: a hash of all that were sent, to know a retry by. */
  readonly commandHash?: string | null;
}

/** Reply to an open dispute, or add to one of the side's own. */
export interface GameReplyToDisputeInput {
  /** The id of one of Game.disputes. */
  readonly dispute: string;
  /** The reply. Those who were shown the dispute read it, so keep secrets out of it. At most 2000 characters. */
  readonly note: string;
}

/** A side resigned. */
export interface GameResigned {
  /** The side that resigned. */
  readonly side: Side;
}

/** A side declined a rewind. */
export interface GameRewindDeclined {
  /** The side that declined it. */
  readonly side: Side;
}

/** For the referee: undo an action and all play since. */
export interface GameRewindInput {
  /** An event's id. Play goes back to just before the action that caused it. */
  readonly beforeEvent: string;
  /** The referee's reasons. Both sides and spectators read them. At most 2000 characters. */
  readonly note: string;
}

/** A side asked the other to agree to a rewind. */
export interface GameRewindProposed {
  /** The side that asked. */
  readonly side: Side;
  /** The id of a public event. Play would go back to just before the action that caused it. */
  readonly beforeEvent: string;
  /** Unanswered, the proposal lapses when this turn ends. */
  readonly openThroughTurn: number;
  /** Why, in the player's own words. Show it as text, not markup. */
  readonly note: string;
}

/** A side withdrew its proposal to rewind. */
export interface GameRewindWithdrawn {
  /** The side that withdrew it. */
  readonly side: Side;
}

/** Play went back to an earlier action. The game.undone events that follow say how far. */
export interface GameRewound {
  /** Who decided on a rewind: the referee, or both sides. */
  readonly authority: RewindAuthority;
  /** The reasons of the referee, or of the side that proposed it. Show it as text, not markup. */
  readonly note: string;
}

/** Someone spoke at the table. It is not play, and is never undone. */
export interface GameSaid {
  /** A seat in a game: a side's own, which is its army commander's; a subordinate's, such as union2; or the referee's. */
  readonly seat: SeatId;
  /** The speaker's side; absent for the referee. */
  readonly speakerSide?: Side | null;
  /** Whom a remark is for: the speaker's side, or everyone. */
  readonly listeners: Listeners;
  /** His own words. Show them as text, not markup. */
  readonly text: string;
}

/** Table talk, at any time. It is not play, and makes no cursor stale. */
export interface GameSayInput {
  /** Whom a remark is for: the speaker's side, or everyone. */
  readonly to: Listeners;
  /** The words. At most 1000 characters. */
  readonly text: string;
}

/** An army commander added a subordinate's seat, and gave it commands. */
export interface GameSeatAdded {
  /** A seat in a game: a side's own, which is its army commander's; a subordinate's, such as union2; or the referee's. */
  readonly seat: SeatId;
  /** The commands that it now has, which any other seat loses. */
  readonly commandIds: ReadonlyArray<string>;
  /** The kind of bot that plays it, if one does. */
  readonly bot?: string | null;
}

/** Someone took a seat. */
export interface GameSeatClaimed {
  /** A seat in a game: a side's own, which is its army commander's; a subordinate's, such as union2; or the referee's. */
  readonly seat: SeatId;
  /** The name that he gave, if any. */
  readonly playerName?: string | null;
  /** What he added to the dice, if anything. */
  readonly entropy?: string | null;
  /** The id of the player whose token was sent, if one was. */
  readonly playerId?: string | null;
}

/** A seat has a new invitation. Its earlier invitations and tokens no longer work. */
export interface GameSeatReissued {
  /** A seat in a game: a side's own, which is its army commander's; a subordinate's, such as union2; or the referee's. */
  readonly seat: SeatId;
  /** Who issued a seat again. */
  readonly reissuedBy: Reissuer;
}

/** Someone took a seat that had been held before. He adds nothing to the dice. */
export interface GameSeatRetaken {
  /** A seat in a game: a side's own, which is its army commander's; a subordinate's, such as union2; or the referee's. */
  readonly seat: SeatId;
  /** The name that he gave, if any. */
  readonly playerName?: string | null;
  /** The id of the player whose token was sent, if one was. */
  readonly playerId?: string | null;
}

/** A side proposed terms to settle a dispute, in place of any earlier terms. */
export interface GameSettlementProposed {
  /** The side that proposed them. */
  readonly side: Side;
  /** The id of the event that raised it. */
  readonly dispute: string;
  /** The terms, in the player's own words. Show it as text, not markup. */
  readonly note: string;
}

/** A seat had its staff play this phase at once. */
export interface GameStaffCalled {
  /** The seat whose staff it is. */
  readonly seat: SeatId;
}

/** A seat turned to its staff for the first time. */
export interface GameStaffFormed {
  /** The seat whose staff it is. */
  readonly seat: SeatId;
}

/** The staff has finished, or was stopped. The phase is the seat's again. */
export interface GameStaffHalted {
  /** The seat whose staff it is. */
  readonly seat: SeatId;
  /** Each command that it will do no more with in this phase. */
  readonly commandIds: ReadonlyArray<string>;
}

/** Every side is seated, and play has begun. */
export interface GameStarted { readonly [field: string]: never }

/** WAITING until every side is seated, then PLAYING, then FINISHED. */
export type GameStatus = "WAITING" | "PLAYING" | "FINISHED";

/** What anyone may know of a game, in brief. */
export interface GameSummary {
  /** The game's id. Anyone who has it can watch as a spectator. */
  readonly id: string;
  /** What its creator called it. Show it as text, not markup. */
  readonly title?: string | null;
  /** Its creator's words to find it by. Show them as text, not markup. */
  readonly tags: ReadonlyArray<string>;
  /** The scenario, as it was when the game was created. */
  readonly scenario: Scenario;
  /** The options that the game was created with. */
  readonly options: ReadonlyArray<string>;
  /** Whether reactions in the other side's turn are left to standing orders. */
  readonly pace: Pace;
  /** True if the creator fixed the dice, and so can foresee them. */
  readonly seeded: boolean;
  /** The time limit for each move. Null if there is none. */
  readonly secondsPerMove?: number | null;
  /** Where it was forked from. Null unless it is a fork. */
  readonly fork?: ForkOrigin | null;
  /** Every seat, a referee's included. */
  readonly seats: ReadonlyArray<Seat>;
  /** Whether play has begun, and whether it is over. */
  readonly status: GameStatus;
  /** Null until the game is over. */
  readonly outcome?: Outcome | null;
  /** When it was created, in ISO 8601. */
  readonly createdAt: string;
  /** When it ended, in ISO 8601. */
  readonly endedAt?: string | null;
  /** The sides that play is waiting for. */
  readonly awaiting: ReadonlyArray<string>;
  /** One for each awaited side, in a game with a time limit. */
  readonly deadlines: ReadonlyArray<Deadline>;
}

/** Take commands back from the staff. If the phase was left to it, it is the seat's again. */
export interface GameTakeFromStaffInput {
  /** Ids from Game.staff. Each stands for all that is under it. */
  readonly commands: ReadonlyArray<string>;
  /** By default, furtherNotice. */
  readonly until?: StaffTerm | null;
}

/** A seat took commands back from its staff. */
export interface GameTakenFromStaff {
  /** The seat whose staff it is. */
  readonly seat: SeatId;
  /** The commands' ids. Each stands for all that is under it, now or later. */
  readonly commandIds: ReadonlyArray<string>;
  /** How long a command is to be with the staff, or away from it. */
  readonly until: StaffTerm;
}

/** A side claimed the game, because the other had run out of time. */
export interface GameTimeClaimed {
  /** The side that claimed it. */
  readonly side: Side;
  /** When the other side's time ran out, in ISO 8601. */
  readonly deadline: string;
}

/** Some events no longer stand: those of this one's audience, from the first named to the last, that belong to an action under the rule set or to a correction. There is one for each audience, and they take effect together. */
export interface GameUndone {
  /** Why events no longer stand. */
  readonly undoing: Undoing;
  /** The id of the first event that it undoes. */
  readonly firstUndone: string;
  /** The id of the last. */
  readonly lastUndone: string;
}

/** What one action showed the viewer. */
export interface GameUpdate {
  /** The viewer's cursor after these events. */
  readonly cursor: number;
  /** The events, in order. There is always at least one. */
  readonly events: ReadonlyArray<GameEvent>;
  /** RFC 6902 operations from the view at the previous update's cursor (first: at after) to this one. */
  readonly patch: unknown;
  /** The GameView.version that the patch applies to. */
  readonly viewVersion: number;
  /** The game's status at this cursor. */
  readonly status: GameStatus;
  /** The sides that play was waiting for at this cursor. */
  readonly awaiting: ReadonlyArray<string>;
  /** The seats that it was waiting for, as Game.awaitingSeats gives them. */
  readonly awaitingSeats: ReadonlyArray<string>;
  /** The receipt for the turn that these events began, if they began one. */
  readonly receipts: ReadonlyArray<Receipt>;
  /** The game at this cursor, for the subscriber's seat: its moment, legal actions, deadlines and the rest. */
  readonly game?: Game | null;
}

/** The referee changed the result of a finished game. */
export interface GameVerdictAmended {
  /** The side that won; absent for a draw. */
  readonly winner?: Side | null;
  /** The result, in words. */
  readonly verdict: string;
  /** The referee's reasons, in his own words. Show it as text, not markup. */
  readonly note: string;
}

/** A position, as one viewer may know it. Each rule set implements this with typed fields. */
export interface GameView {
  /** The game's own time and phase, for display. */
  readonly clock: string;
  /** The whole view as one document, which GameUpdate.patch keeps current. events/ has its JSON Schema. */
  readonly json: unknown;
  /** Of that document's shape. If an update's differs from the one you hold, fetch the view again. */
  readonly version: number;
}

/** Withdraw an open dispute that the side raised. */
export interface GameWithdrawDisputeInput {
  /** The id of one of Game.disputes. */
  readonly dispute: string;
}

/** Something to draw on a battlefield. */
export interface GroundFeature {
  /** A field (the whole ground in play), a rise (all that is above one contour), woods, a marsh and a town are areas. The rest are lines. */
  readonly kind: GroundKind;
  /** Its name, if it has one. */
  readonly name?: string | null;
  /** For an area, its rings: one inside another is a hole. Otherwise, its lines. */
  readonly paths: ReadonlyArray<ReadonlyArray<GroundPoint>>;
}

/** A field (the whole ground in play), a rise (all that is above one contour), woods, a marsh and a town are areas. The rest are lines. */
export type GroundKind = "field" | "rise" | "woods" | "marsh" | "town" | "stream" | "river" | "trail" | "road" | "railroad" | "wall";

/** A spot on a battlefield, in its rule set's measure of distance. */
export interface GroundPoint {
  /** How far east of the west edge. */
  readonly x: number;
  /** How far south of the north edge. */
  readonly y: number;
}

/** The right to take one seat, once. */
export interface Invitation {
  /** union, confederate or referee; or a subordinate's, such as union2. */
  readonly seat: string;
  /** Give it to the one who is to sit there, and to nobody else. */
  readonly code: string;
}

/** What an invitation is for. */
export interface InvitationPreview {
  /** The seat that it admits to. */
  readonly seat: string;
  /** The game, as a spectator may know it. */
  readonly game: Game;
}

/** A new subordinate's commands. */
export interface InviteSubordinateInput {
  /** The game that the caller's token is for. */
  readonly gameId: string;
  /** Ids from Scenario.commands. Any other seat loses them. */
  readonly commands: ReadonlyArray<string>;
  /** A random secret of at least 16 characters. Sending the same again returns the same invitation. */
  readonly retryKey?: string | null;
}

/** A named spot. */
export interface Landmark {
  /** Its name. */
  readonly name: string;
  /** How far east of the west edge. */
  readonly x: number;
  /** How far south of the north edge. */
  readonly y: number;
}

/** How often one leader met one fate. */
export interface LeaderLoss {
  /** The scenario's id. */
  readonly scenario: string;
  /** His side. */
  readonly side: Side;
  /** His name. */
  readonly leader: string;
  /** Such as killed or wounded. */
  readonly fate: string;
  /** How many times, over the games. */
  readonly times: number;
}

/** One kind of thing that the viewer can do now, with one piece or command. Typed fields give the choices. */
export interface LegalAction {
  /** The action's field name, such as move, fire, issueOrder, endPhase or resign. */
  readonly kind: string;
  /** Whether it is a move in the game, or about the game. */
  readonly category: ActionCategory;
  /** What it does, in words fit for a button. */
  readonly label: string;
  /** A complete ActionInput of this kind that would be accepted now. */
  readonly example: ActionInput;
  /** The choices that go with an action under Civil War, Brigade Series. Null for any other action. */
  readonly cwb?: CwbChoices | null;
  /** The choices that go with an action under Then Holler. Null for any other action. */
  readonly thenHoller?: ThenHollerChoices | null;
  /** The choices that go with an action under Fire and Fury. Null for any other action. */
  readonly fireAndFury?: FireAndFuryChoices | null;
}

/** Whether an action would be accepted. It says nothing of what would come of it. */
export interface Legality {
  /** True if act would have accepted it. */
  readonly legal: boolean;
  /** Why not. Null if it is legal. */
  readonly refusal?: Refusal | null;
}

/** Whom a remark is for: the speaker's side, or everyone. */
export type Listeners = "side" | "all";

/** How the dice treated one side, under one rule set. */
export interface Luck {
  /** The rule set's id. */
  readonly ruleSet: string;
  /** The side that threw them. */
  readonly side: Side;
  /** The pips on all its dice. High is not always good: see purposes. */
  readonly dice: Fortune;
  /** The same dice by what they were thrown for, the commonest first. */
  readonly purposes: ReadonlyArray<PurposeFortune>;
  /** The losses that its fires called for, in `Scales.fireLosses`, against the mean for those fires. */
  readonly losses: Fortune;
}

/** How one side stood at the end of one turn, in the mean game. */
export interface MeanStanding {
  /** The scenario's id. */
  readonly scenario: string;
  /** Whose figures they are. */
  readonly side: Side;
  /** The turn, from 1; 0 for set-up. */
  readonly turn: number;
  /** The games that had that turn. The means are over these. */
  readonly games: number;
  /** Its points by the victory terms, had the game ended then. */
  readonly score: number;
  /** Its troops on the field, stragglers not counted. */
  readonly strength: number;
  /** Its artillery on the field. */
  readonly guns: number;
}

/** One thing that shifted a roll, a row or a column. */
export interface Modifier {
  /** The rulebook's case, such as 20.4. */
  readonly rule: string;
  /** Why it applies, in plain words. */
  readonly reason: string;
  /** How far it shifts, and which way. */
  readonly value: number;
  /** True where the value is a factor, such as 0.5 for halving, and no shift. */
  readonly multiplies?: boolean | null;
  /** Set by rule sets that were pieced together from several sources. */
  readonly basis?: RuleBasis | null;
}

/** Where a game stands in its sequence of play. */
export interface Moment {
  /** Counts from 1; 0 during set-up. */
  readonly turn: number;
  /** The turn after which the scenario ends. */
  readonly lastTurn: number;
  /** The game's own time of day, for display. */
  readonly time: string;
  /** The phase of the turn, as the rule set names it. */
  readonly phase: string;
}

/** A command's move, as it might be made. Nothing has been done yet. */
export interface MovePlan {
  /** Each is an ActionInput. Send them in this order, with actAll. */
  readonly actions: ReadonlyArray<ActionInput>;
  /** Each of the command's pieces that would be on the map, moved or not. */
  readonly ends: ReadonlyArray<CwbPlannedPiece>;
  /** From planOrders: close combats worth making afterwards. One may spoil the next, so preview each. */
  readonly charges: ReadonlyArray<CwbPlannedCharge>;
  /** Those of `adjust` that could not be made. */
  readonly unmet: ReadonlyArray<CwbUnmetAdjustment>;
  /** With `warnings`: what the actions would cost or risk. */
  readonly warnings?: ReadonlyArray<CwbPlanWarning> | null;
  /** False if the last action rolls a die. Ask again for the rest once it is done. */
  readonly complete: boolean;
  /** Double-blind: an unseen enemy may cut it short. Ask again after any sighting. */
  readonly blind: boolean;
}

/** Creating, joining and playing games. Each is safe to retry. */
export interface Mutation {
  /** Has bots play out a finished game's positions, to estimate each side's chance by turn. It answers at once: follow Game.course for the result. It needs no token. */
  readonly estimateChances: PlayoutProgress;
  /** Creates a game, with an invitation for each seat. If the service has an operator key, send it as the token. */
  readonly createGame: CreateGamePayload;
  /** Creates a game with new dice from a position in another. Anyone may fork a finished game, and its referee a live one; until that ends, only the fork's own seats can see the fork. An operator key is needed as for createGame, except by the referee. */
  readonly forkGame: CreateGamePayload;
  /** Trades a single-use invitation for the seat's token. Play begins once all of the sides' seats are taken. Send a player's token to make the seat his. */
  readonly claimSeat: ClaimSeatPayload;
  /** Gives the caller's seat a new token. The old one stops working, and its subscriptions are closed. */
  readonly replaceToken: ClaimSeatPayload;
  /** Gives a new invitation to a seat, whose old invitations and token stop working. Everyone is shown that it was done. It is for the referee and the operator; for an army commander, if the seat is his subordinate's; and for the creator, if the invitation was never used. */
  readonly reissueSeat: Invitation;
  /** Gives the caller another code for each unused invitation that he issued, as the creator, the referee or a commander. The same token always gets the same codes. Earlier ones still work, and no event is recorded. */
  readonly copyInvitations: ReadonlyArray<Invitation>;
  /** For an army commander, in a game that was created with subordinates: adds a seat to his side, and gives the invitation to it. He plays its commands until it is taken. */
  readonly inviteSubordinate: Invitation;
  /** A name that lasts across games. Its token opens every seat that it has claimed. */
  readonly createPlayer: CreatePlayerPayload;
  /** Gives the calling player a new token. The old one stops working, and its subscriptions are closed. */
  readonly replacePlayerToken: CreatePlayerPayload;
  /** Does one thing in a game. A refusal is an answer, not a GraphQL error, and changes nothing. */
  readonly act: ActPayload;
  /** Does several things in order, with one round trip and one sync. Safe to repeat, like act. */
  readonly actAll: ActAllPayload;
  /** Makes a token that sees what the caller's seat sees and can do nothing, for a chat bot or a stream. */
  readonly createReadOnlyToken: CreateReadOnlyTokenPayload;
  /** Stops one of the seat's read-only tokens from working, closes its subscriptions, and gives its id. */
  readonly revokeReadOnlyToken: string;
  /** Has the caller's notices sent to a URL, signed as Standard Webhooks specifies. A player's covers all his games, now and later. It tells of nothing that has already happened. */
  readonly addWebhook: AddWebhookPayload;
  /** Removes a webhook, erases its URL and secret, and gives its id. */
  readonly removeWebhook: string;
  /** Has a webhook that is failing or switched off try again now, with every notice that it has missed. */
  readonly resumeWebhook: Webhook;
}

/** What a notice tells a seat of. */
export type NoticeKind = "YOUR_MOVE" | "DEADLINE_NEAR" | "PROPOSAL" | "DISPUTE" | "GAME_ENDED";

/** How one commander took the orders that were sent to him. */
export interface OrderAcceptance {
  /** The scenario's id. */
  readonly scenario: string;
  /** His side. */
  readonly side: Side;
  /** Who led the command when the order was written; the command itself if it had no leader. */
  readonly commander: string;
  /** How many he was sent. Those that held from the moment of writing are left out. */
  readonly orders: number;
  /** How many he accepted. The rest were lost, cancelled or still pending at the end. */
  readonly accepted: number;
  /** The mean time from writing to acceptance. Null if he accepted none. */
  readonly meanTurns?: number | null;
  /** The part of that time which came after the order had reached him. */
  readonly meanDelay?: number | null;
  /** The accepted orders by how long they took, quickest first. */
  readonly times: ReadonlyArray<AcceptanceTime>;
}

/** How a game ended, as last amended by its referee. */
export interface Outcome {
  /** The side that won. Null for a draw, or a cancelled game. */
  readonly winner?: string | null;
  /** The result, in words. */
  readonly summary: string;
  /** True if it was closed before play began. That is no draw. */
  readonly cancelled: boolean;
}

/** LIVE asks both sides at every phase in which they could act. With MAIL reactions follow standing orders, so that a side is awaited only in its own turn. */
export type Pace = "LIVE" | "MAIL";

/** Where one phase begins among a viewer's events. */
export interface PhaseStart {
  /** The turn, time and phase. */
  readonly moment: Moment;
  /** The viewer's cursor at the event that began it. */
  readonly cursor: number;
}

/** The type of a picture's file. */
export type PictureFormat = "PNG" | "SVG";

/** One of a scenario's files, as it was when the game was created. */
export interface PinnedFile {
  /** What the file holds, such as scenario, forces or map. */
  readonly kind: string;
  /** The SHA-256 of its content as JSON. */
  readonly hash: string;
}

/** The scenario that a game began with. Editing a file changes no game. */
export interface PinnedScenario {
  /** Such as august-fury/brawner-farm. */
  readonly id: string;
  /** The id of its rule set. */
  readonly ruleSet: string;
  /** Its name, for display. */
  readonly title: string;
  /** The situation and what each side must do. */
  readonly description: string;
  /** The files that make it up. */
  readonly files: ReadonlyArray<PinnedFile>;
  /** The version of the form that its rule set gave those files. */
  readonly contentVersion: number;
}

/** One side's losses at one place, added over the games. */
export interface PlaceCasualties {
  /** The scenario's id. */
  readonly scenario: string;
  /** The side that suffered them. */
  readonly side: Side;
  /** What the players call the spot, if it has a name. */
  readonly place?: string | null;
  /** How far east of the battlefield's west edge. */
  readonly x: number;
  /** How far south of its north edge. */
  readonly y: number;
  /** Troops lost for good, in the rule set's measure of strength. */
  readonly casualties: number;
  /** Troops that left the ranks, in the same measure, whether or not they came back. */
  readonly stragglers: number;
  /** Artillery lost, in the rule set's measure of guns. */
  readonly guns: number;
}

/** A seat that a game was created with. */
export interface PlannedSeat {
  /** A seat in a game: a side's own, which is its army commander's; a subordinate's, such as union2; or the referee's. */
  readonly id: SeatId;
  /** The kind of bot that plays it, if one does. */
  readonly bot?: string | null;
  /** For a subordinate, the ids of the commands that he was given. */
  readonly commands?: ReadonlyArray<string> | null;
}

/** Who acted in a person's seat, if he did not: his staff, or a bot that stood in because he was out of time. */
export type PlayedBy = "staff" | "standIn";

/** A name that lasts across games, as the holder of its token knows it. */
export interface Player {
  /** Public. It is the playerId of each seat that he takes. */
  readonly id: string;
  /** Others may have the same one. Show it as text, not markup. */
  readonly name: string;
  /** His games, a page at a time, those awaiting him first. */
  readonly games: PlayerGamePage;
}

/** One of a player's seats, and what its game wants of it. */
export interface PlayerGame {
  /** The game. */
  readonly game: GameSummary;
  /** His seat. A game in which he holds several is given once for each. */
  readonly seat: string;
  /** Empty unless the game is waiting for this seat. */
  readonly needs: ReadonlyArray<SeatNeed>;
  /** When his time for the move runs out, in ISO 8601. Null unless it is his move and there is a limit. */
  readonly deadline?: string | null;
  /** The open disputes that this seat may know of, oldest first. */
  readonly openDisputes: ReadonlyArray<Dispute>;
  /** The turn, time and phase. Null unless the game is in play. */
  readonly moment?: Moment | null;
}

/** One page of a player's games. */
export interface PlayerGamePage {
  /** Those that need him come first, by deadline. Then come those in play, those with seats to fill and those that are over, each newest first. */
  readonly games: ReadonlyArray<PlayerGame>;
  /** How many there are, on all pages. */
  readonly totalCount: number;
  /** How many of them need him, on all pages. */
  readonly awaitedCount: number;
  /** Send it as after for the next page. Null on the last. */
  readonly next?: string | null;
}

/** A player is known by his id, a guest only by the name that he gave, and a bot by its kind. */
export type PlayerKind = "player" | "guest" | "bot";

/** One player's results and rating. */
export interface PlayerRating {
  /** Whether he is known by an id, or by a name alone, or is a bot. */
  readonly kind: PlayerKind;
  /** The name that he last gave, or the kind of bot. */
  readonly name: string;
  /** A player's id. */
  readonly playerId?: string | null;
  /** Over the counted games, rated or not, except those against himself. */
  readonly results: PlayerResults;
  /** The part of those that he played for the Union. */
  readonly asUnion: PlayerResults;
  /** The part that he played for the Confederates. */
  readonly asConfederate: PlayerResults;
  /** How many of his games are rated. */
  readonly ratedGames: number;
  /** His skill, as OpenSkill estimates it. Everyone starts at 25. Null with no rated game. */
  readonly rating?: number | null;
  /** The lower end of the rating's 95% interval, by which players are ranked. */
  readonly low?: number | null;
  /** The upper end. */
  readonly high?: number | null;
}

/** How some games came out for one player. */
export interface PlayerResults {
  /** How many. */
  readonly games: number;
  /** Those that his side won. */
  readonly wins: number;
  /** Those that were drawn. */
  readonly draws: number;
  /** Those that his side lost. */
  readonly losses: number;
}

/** How one of a player's seats now stands. */
export interface PlayerUpdate {
  /** The game that the seat is in. */
  readonly gameId: string;
  /** The seat. */
  readonly seat: string;
  /** As Player.games gives it. Null if the seat has been issued again, or the game deleted. */
  readonly playerGame?: PlayerGame | null;
}

/** Who played the two sides: humans both, bots both, or one of each (mixed). */
export type Players = "humans" | "bots" | "mixed";

/** How far this node has got with a game's playouts. */
export interface PlayoutProgress {
  /** Where they stand. Those that failed can be asked for again. */
  readonly status: PlayoutStatus;
  /** How much of the work is done, from 0 to 1. */
  readonly share: number;
}

/** Where a game's playouts stand. They are off if the operator allows none. */
export type PlayoutStatus = "off" | "notAsked" | "waiting" | "running" | "done" | "failed";

/** Rolled against expected, for the dice thrown for one purpose. */
export interface PurposeFortune {
  /** Such as fire or morale. */
  readonly purpose: string;
  /** Whether the side wanted them high or low. Null if neither is better. */
  readonly wanted?: WantedRoll | null;
  /** How many dice, or fires. */
  readonly count: number;
  /** What they came to. */
  readonly rolled: number;
  /** What they come to on average. */
  readonly expected: number;
  /** Rolled less expected, in standard deviations. Fair dice pass 2, either way, about 1 time in 20. */
  readonly deviations: number;
}

/** Looking at scenarios and games. A seat's token decides what is shown. */
export interface Query {
  /** Figures over finished games. A fork of a game in play is not counted until that game has ended too. */
  readonly analytics: Analytics;
  /** Every scenario that a game can be created from. */
  readonly scenarios: ReadonlyArray<Scenario>;
  /** One of those. Null if there is none. */
  readonly scenario?: Scenario | null;
  /** The game as the caller's seat may know it; with no token, as a spectator may. Null if there is none. */
  readonly game?: Game | null;
  /** The games on this service, a page at a time. */
  readonly games: GamePage;
  /** What an invitation is for, without spending it. Null if it is unknown or spent. */
  readonly invitation?: InvitationPreview | null;
  /** The player whose token was sent. Null for any other caller. */
  readonly me?: Player | null;
  /** Those of the caller's seat that still work, oldest first. */
  readonly readOnlyTokens: ReadonlyArray<ReadOnlyToken>;
  /** The calling seat's or player's webhooks, oldest first. */
  readonly webhooks: ReadonlyArray<Webhook>;
}

/** Who plays best, over the counted games. */
export interface Ratings {
  /** The best first, and then those with no rating. */
  readonly players: ReadonlyArray<PlayerRating>;
  /** How many games are rated. */
  readonly ratedGames: number;
  /** The rest. */
  readonly unrated: ReadonlyArray<UnratedGames>;
  /** In the order of the scenarios' ids. */
  readonly sideOdds: ReadonlyArray<SideOdds>;
}

/** A token that sees what a seat sees, and can do nothing. */
export interface ReadOnlyToken {
  /** For revokeReadOnlyToken. It is no secret. */
  readonly id: string;
  /** What its maker said that it was for. */
  readonly label?: string | null;
  /** When it was made, in ISO 8601. */
  readonly createdAt: string;
}

/** Proof of what the log held when a turn began. Keep it to check the finished game against. */
export interface Receipt {
  /** The turn that had just begun. */
  readonly turn: number;
  /** The log's head at that moment, keyed with the dice secret. */
  readonly code: string;
}

/** Why an action was not allowed, or would not be. Nothing has changed. */
export interface Refusal {
  /** Stable and in capitals, such as STALE_CURSOR, for programs to act on. */
  readonly code: string;
  /** The reason, for the player. */
  readonly message: string;
  /** The rulebook's case, where a rule is the cause. */
  readonly rule?: string | null;
}

/** The seat to issue again. */
export interface ReissueSeatInput {
  /** The game that the seat is in. */
  readonly gameId: string;
  /** union, confederate or referee; or a subordinate's, such as union2. */
  readonly seat: string;
  /** From createGame or forkGame, if the caller is the creator. */
  readonly creatorKey?: string | null;
  /** A random secret of at least 16 characters. Sending the same seat and key again returns the same invitation. */
  readonly retryKey?: string | null;
}

/** Who issued a seat again. */
export type Reissuer = "referee" | "operator" | "creator" | "commander";

/** Something said at the table. */
export interface Remark {
  /** The id of its event. */
  readonly id: string;
  /** The viewer's cursor at that event. */
  readonly cursor: number;
  /** When it was said, in ISO 8601. */
  readonly time: string;
  /** The speaker's seat. */
  readonly seat: string;
  /** His side. Null for the referee. */
  readonly side?: string | null;
  /** False if it was said to his side alone. */
  readonly toAll: boolean;
  /** His own words. Show them as text, not markup. */
  readonly text: string;
}

/** Who decided on a rewind: the referee, or both sides. */
export type RewindAuthority = "referee" | "agreement";

/** One side's request to go back, which the other may accept or decline. */
export interface RewindProposal {
  /** The side that asked. */
  readonly side: string;
  /** Play would go back to just before the action that caused this event. */
  readonly beforeEvent: string;
  /** Unanswered, it lapses when this turn ends. */
  readonly openThroughTurn: number;
  /** Why, in the player's own words. Show it as text, not markup. */
  readonly note: string;
}

/** How far a rule can be trusted, where the rulebook itself was not to hand: stated by the designer, published in another source, recalled but not confirmed, or our house ruling. */
export type RuleBasis = "stated" | "published" | "recalled" | "house";

/** How one rule or chart produced one result. */
export interface Ruling {
  /** The rulebook's case, such as 20.5. */
  readonly rule: string;
  /** True where the rulebook is silent and this is Adjutant's own ruling. */
  readonly house: boolean;
  /** Set by rule sets that were pieced together from several sources. */
  readonly basis?: RuleBasis | null;
  /** Set only where a chart was rolled on: its name, such as fire or morale. */
  readonly table?: string | null;
  /** The chart's column after all shifts. For morale, the row's index from 0 at the top. */
  readonly column?: string | null;
  /** Each modifier that applied. */
  readonly modifiers: ReadonlyArray<Modifier>;
  /** Each die as it fell. */
  readonly dice: ReadonlyArray<number>;
  /** The chart's cell, or what the rule decided. */
  readonly result: string;
}

/** What a rule set's figures are counted in. Each is a plural, for display. */
export interface Scales {
  /** For casualties and stragglers, such as stands. */
  readonly strength: string;
  /** For artillery, such as batteries. */
  readonly guns: string;
  /** For the losses that fire calls for. They may be troops, or something that only wears troops down. */
  readonly fireLosses: string;
  /** For ranges, and for x and y, such as inches. */
  readonly distance: string;
}

/** A battle, or part of one, that can be played. */
export interface Scenario {
  /** Such as august-fury/brawner-farm. */
  readonly id: string;
  /** The id of the rule set that it is played under, such as cwb. */
  readonly ruleSet: string;
  /** Its name, for display. */
  readonly title: string;
  /** The situation and what each side must do. */
  readonly description: string;
  /** union and confederate. */
  readonly sides: ReadonlyArray<string>;
  /** The name of its rule set, for display. */
  readonly ruleSetTitle: string;
  /** The optional rules and variants that it can be played with. Empty for a listed game that cannot be read, as when its plug-in is absent. */
  readonly options: ReadonlyArray<ScenarioOption>;
  /** What subordinates can be given. Empty if its rule set is played with one seat a side. */
  readonly commands: ReadonlyArray<ScenarioCommand>;
  /** The kinds of bot that can take a side in it. */
  readonly bots: ReadonlyArray<string>;
  /** Its length, as Moment.lastTurn gives it with no options. Null if it cannot be read. */
  readonly lastTurn?: number | null;
  /** The path on this service from which to GET a picture of its ground. It has no troops, since a set-up may be secret. Null for a game's scenario that is no longer on offer in that form. */
  readonly pictureUrl?: string | null;
  /** Questions under Civil War, Brigade Series. Null if it is played under another rule set. */
  readonly cwb?: CwbScenarioQuestions | null;
  /** Questions under Then Holler. Null if it is played under another rule set. */
  readonly thenHoller?: ThenHollerScenarioQuestions | null;
  /** Questions under Fire and Fury. Null if it is played under another rule set. */
  readonly fireAndFury?: FireAndFuryScenarioQuestions | null;
}

/** The counted games of one scenario. */
export interface ScenarioAnalytics {
  /** The scenario's id. */
  readonly id: string;
  /** Its name, for display. */
  readonly title: string;
  /** The id of its rule set. */
  readonly ruleSet: string;
  /** How many of its games are counted. Divide a total by it for the mean of a game. */
  readonly games: number;
  /** Union wins, Confederate wins and draws, in this scenario. */
  readonly winRates: ReadonlyArray<WinRate>;
  /** Each version of its files among those games, oldest first. With more than one, they are pooled. */
  readonly contentHashes: ReadonlyArray<string>;
  /** Null if its rule set reports only results and dice. */
  readonly scales?: Scales | null;
  /** The ground of its latest counted game, to draw under casualtiesByPlace. Null when scales is. */
  readonly battlefield?: Battlefield | null;
}

/** A part of an army that a subordinate can be given. */
export interface ScenarioCommand {
  /** The side whose army it is in. */
  readonly side: string;
  /** What to put in SubordinateInput.commands. */
  readonly id: string;
  /** Its name, for display. */
  readonly name: string;
  /** Such as corps or division. */
  readonly level: string;
  /** The command that it begins under. Null if that is the army itself. */
  readonly superior?: string | null;
  /** How many units under it can take part in this scenario. */
  readonly units: number;
}

/** An optional rule or a variant that a game can be created with. */
export interface ScenarioOption {
  /** What to put in CreateGameInput.options. */
  readonly id: string;
  /** Its name, for display. */
  readonly title: string;
  /** What it changes. */
  readonly description: string;
}

/** A seat in a game. */
export interface Seat {
  /** union, confederate or referee; or a subordinate's, such as union2. */
  readonly id: string;
  /** The side that it plays for. Null for the referee. */
  readonly side?: string | null;
  /** The commands given to it by name. A side's own seat also has whatever comes under no other's. */
  readonly commands: ReadonlyArray<string>;
  /** The name that its holder gave. Show it as text, not markup. */
  readonly name?: string | null;
  /** The id of the player who took it, if it was taken as a player. */
  readonly playerId?: string | null;
  /** True while a player or a bot holds it. */
  readonly claimed: boolean;
  /** The kind of bot that plays it, if one does. */
  readonly bot?: string | null;
}

/** A seat that is no longer awaited in this phase. */
export interface SeatDone {
  /** A seat in a game: a side's own, which is its army commander's; a subordinate's, such as union2; or the referee's. */
  readonly seat: SeatId;
  /** How often it had been handed troops. If it is handed more, it is awaited again. */
  readonly grants: number;
  /** It had nothing to do, and did not end the phase itself. */
  readonly idle: boolean;
}

/** A seat in a game: a side's own, which is its army commander's; a subordinate's, such as union2; or the referee's. */
export type SeatId = "union" | "confederate" | "referee" | "union2" | "union3" | "union4" | "union5" | "union6" | "union7" | "union8" | "union9" | "union10" | "union11" | "union12" | "confederate2" | "confederate3" | "confederate4" | "confederate5" | "confederate6" | "confederate7" | "confederate8" | "confederate9" | "confederate10" | "confederate11" | "confederate12";

/** What a game wants of a seat. */
export type SeatNeed = "MOVE" | "PROPOSAL" | "DISPUTE" | "REPLY";

/** One of the two armies. */
export type Side = "union" | "confederate";

/** What the ratings allow for the side played, in one form of a scenario. */
export interface SideOdds {
  /** The scenario's id. */
  readonly scenario: string;
  /** Its name. */
  readonly title: string;
  /** The hash of its files. */
  readonly contentHash: string;
  /** The ids of the options in play. */
  readonly options: ReadonlyArray<string>;
  /** The rated games of that form. */
  readonly games: number;
  /** The share of wins that the Union is estimated to take between equal players, a draw being half. */
  readonly unionChance: number;
}

/** What the staff is to do, where there are no written orders. */
export interface StaffInstruction {
  /** Attack a place; hold one, or the present ground; move to one and keep out of fights; or use its discretion. */
  readonly task: StaffTask;
  /** Needed to attack or to move. */
  readonly at?: StaffPlace | null;
}

/** What the staff is to do, where there are no written orders. */
export interface StaffInstructionInput {
  /** Attack a place; hold one, or the present ground; move to one and keep out of fights; or use its discretion. */
  readonly task: StaffTask;
  /** Needed to attack or to move. */
  readonly at?: StaffPlaceInput | null;
}

/** A point on the table. */
export interface StaffPlace {
  /** Inches from the west edge. */
  readonly x: number;
  /** Inches from the south edge. */
  readonly y: number;
}

/** A point on the table. */
export interface StaffPlaceInput {
  /** Inches from the west edge. */
  readonly x: number;
  /** Inches from the south edge. */
  readonly y: number;
}

/** A command, and whether its player has handed it to his staff. */
export interface StaffPost {
  /** As handToStaff takes it. */
  readonly id: string;
  /** What to call it. */
  readonly name: string;
  /** One of the two armies. */
  readonly side: Side;
  /** The command that it now comes under. */
  readonly superior?: string | null;
  /** The seat that holds it. */
  readonly seat: SeatId;
  /** The staff has it, by its own name or that of a command above it. */
  readonly withStaff: boolean;
  /** For how long it was handed over, or taken back. Absent if it has been neither. */
  readonly until?: StaffTerm | null;
  /** What the staff was told to do with it. */
  readonly instruction?: StaffInstruction | null;
  /** The staff has done with it for this phase. */
  readonly played: boolean;
}

/** Attack a place; hold one, or the present ground; move to one and keep out of fights; or use its discretion. */
export type StaffTask = "attack" | "hold" | "move" | "discretion";

/** How long a command is to be with the staff, or away from it. */
export type StaffTerm = "endOfPhase" | "furtherNotice";

/** A further seat on a side. The first is union2 or confederate2, the next has 3, and so on. */
export interface SubordinateInput {
  /** union or confederate. */
  readonly side: string;
  /** Ids of commands, such as a corps or a division, from Scenario.commands. */
  readonly commands: ReadonlyArray<string>;
  /** A kind of bot, or absent for an invitation. */
  readonly bot?: string | null;
}

/** Following a game as it is played, over graphql-ws. */
export interface Subscription {
  /** Everything that the viewer may know after the cursor, then live: in order, no gap, no repeat. */
  readonly gameUpdates: GameUpdate;
  /** Follows all of the calling player's games. It begins with each that is unfinished or has an open dispute, and then gives any that changes. It needs no cursor: after a lost connection, subscribe again. */
  readonly playerUpdates: PlayerUpdate;
}

/** A stretch of play that changed a side's chance. A draw counts as half a win. */
export interface Swing {
  /** The first turn of the stretch. */
  readonly firstTurn: number;
  /** Its last. It is the same as the first, except in a long battle. */
  readonly lastTurn: number;
  /** The side that gained. */
  readonly side: Side;
  /** Its chance before, from 0 to 1. */
  readonly before: number;
  /** Its chance after. */
  readonly after: number;
  /** What it gained. If the interval reaches 0, the swing may be only the playouts' noise. */
  readonly change: Estimate;
  /** The part that came from dice and cards. It is negative if they were against it. */
  readonly dice: Estimate;
  /** The rest: what came from both sides' playing otherwise than the bots would have. */
  readonly play: Estimate;
  /** The stretch begins just after the action that caused this event. */
  readonly startEventId: string;
  /** An event of the action in it that gained that side most, by the bots' judgement of positions. */
  readonly eventId: string;
  /** That event, in a sentence. */
  readonly summary: string;
}

/** One piece of terrain: an area, or a line with a width. */
export interface TableFeature {
  /** Its name, unique on the table. */
  readonly name: string;
  /** What it is. */
  readonly kind: TableTerrain;
  /** For an area, its corners in order. */
  readonly polygon?: ReadonlyArray<TablePoint> | null;
  /** For a line, the points along its middle. */
  readonly line?: ReadonlyArray<TablePoint> | null;
  /** For a line, its width in inches, if it has one. */
  readonly width?: number | null;
}

/** The ground that a unit's stands cover. */
export interface TableFootprint {
  /** Each stand's width in inches. */
  readonly standWidth: number;
  /** Each stand's depth in inches. */
  readonly standDepth: number;
  /** The centre and facing of each stand, front rank first. */
  readonly stands: ReadonlyArray<TablePose>;
}

/** A named spot, such as an entry point. */
export interface TableLandmark {
  /** Its name, unique on the table. */
  readonly name: string;
  /** Inches east of the west edge. */
  readonly x: number;
  /** Inches north of the south edge. */
  readonly y: number;
}

/** A measured table and its terrain. */
export interface TableMap {
  /** What the ground is called. */
  readonly name: string;
  /** Where the layout comes from. */
  readonly credit: string;
  /** Inches from west to east. */
  readonly width: number;
  /** Inches from south to north. */
  readonly depth: number;
  /** Its terrain. */
  readonly features: ReadonlyArray<TableFeature>;
  /** Its named spots. */
  readonly landmarks: ReadonlyArray<TableLandmark>;
}

/** A spot on a measured table. */
export interface TablePoint {
  /** Inches east of the west edge. */
  readonly x: number;
  /** Inches north of the south edge. */
  readonly y: number;
}

/** A spot on a measured table. */
export interface TablePointInput {
  /** Inches east of the west edge. */
  readonly x: number;
  /** Inches north of the south edge. */
  readonly y: number;
}

/** A spot on a measured table, and a facing. */
export interface TablePose {
  /** Inches east of the west edge. */
  readonly x: number;
  /** Inches north of the south edge. */
  readonly y: number;
  /** Degrees clockwise from north. */
  readonly facing: number;
}

/** A kind of ground. Each rule set gives effects to some of these. */
export type TableTerrain = "hill" | "wheat" | "woods" | "marsh" | "town" | "house" | "abatis" | "sunkenRoad" | "ford" | "stream" | "river" | "canal" | "road" | "railroad" | "wall" | "breastworks";

/** An area that matters to a scenario, such as a set-up zone or objective. */
export interface TableZone {
  /** What it is called. */
  readonly name: string;
  /** Whose it is, if it is one side's. */
  readonly side?: Side | null;
  /** Its corners in order. */
  readonly polygon: ReadonlyArray<TablePoint>;
}

/** One action under Then Holler. Give exactly one field. */
export type ThenHollerActionInput = OneOf<ThenHollerActionInputFields>;
export interface ThenHollerActionInputFields {
  /** Ends set-up; or declines this card's order, or completes it without an attack. Send true. */
  readonly endPhase: boolean;
  /** Free set-up: puts a regiment or a leader elsewhere in its zone. */
  readonly place: ThenHollerPlaceInput;
  /** Says which reserve this card activates. Ordering one of its units does so too. The order is still to give. */
  readonly activate: ThenHollerActivateInput;
  /** Begins an order by giving the lead to another stand of the front rank, at no cost. */
  readonly changeLead: ThenHollerChangeLeadInput;
  /** Before a move: pays 1 FP to add D3 inches to it. The order is then that regiment's. */
  readonly push: ThenHollerPushInput;
  /** Moves a regiment or a leader, or brings one on. A regiment may then fire or strike. */
  readonly move: ThenHollerMoveInput;
  /** Fires at an enemy regiment, which completes the order. */
  readonly fire: ThenHollerFireInput;
  /** Strikes an enemy regiment in melee, which completes the order. */
  readonly strike: ThenHollerStrikeInput;
  /** Says how routine choices are to be made. Those left out stay as they are. */
  readonly setStandingOrders: ThenHollerSetStandingOrdersInput;
}

/** Says which reserve this card activates. Ordering one of its units does so too. The order is still to give. */
export interface ThenHollerActivateInput {
  /** The command's id. */
  readonly command: string;
}

/** One of the sectors round a regiment. */
export type ThenHollerAspect = "front" | "flank" | "rear";

/** A volley or a strike that a regiment could make. */
export interface ThenHollerAttack {
  /** Which it would be. */
  readonly kind: ThenHollerAttackKind;
  /** The enemy regiment's id. */
  readonly target: string;
  /** The target's sector that it would come from. */
  readonly aspect: ThenHollerAspect;
  /** The Fatigue Points that it would inflict. */
  readonly combatGrade: number;
  /** What they add up from, the Frontage first. */
  readonly modifiers: ReadonlyArray<Modifier>;
  /** The Fatigue Points that it would cost. */
  readonly fatigueCost: number;
  /** For fire, in inches. */
  readonly range?: number | null;
  /** For fire, where the line of fire ends. */
  readonly aimPoint?: TablePoint | null;
}

/** The action that makes an attack. */
export type ThenHollerAttackKind = "fire" | "strike";

/** An attack, or why it cannot be made. */
export interface ThenHollerAttackPreview {
  /** The attack. */
  readonly attack?: ThenHollerAttack | null;
  /** Why it could not be done. If this is set, nothing else is. */
  readonly refusal?: Refusal | null;
}

/** A side broke, or the last pass ended. */
export interface ThenHollerBattleDecided {
  /** Absent for a draw. */
  readonly winner?: Side | null;
  /** The result in a sentence. */
  readonly verdict: string;
  /** How each side's points were made up. */
  readonly breakdown: ReadonlyArray<string>;
}

/** A playing card. */
export interface ThenHollerCard {
  /** Its rank and suit in short, such as 10H or QS. */
  readonly code: string;
  /** Ace, 2 to 10, Jack, Queen or King. */
  readonly rank: string;
  /** Its suit. */
  readonly suit: ThenHollerSuit;
}

/** A card was turned. Its die chose among those left. */
export interface ThenHollerCardTurned {
  /** The card. */
  readonly card: ThenHollerCard;
  /** The side that may give an order on it, if it is a number. */
  readonly ordering?: Side | null;
  /** Whether it activates a reserve as well. */
  readonly activates: boolean;
}

/** Begins an order by giving the lead to another stand of the front rank, at no cost. */
export interface ThenHollerChangeLeadInput {
  /** The regiment's id. */
  readonly unit: string;
  /** The new lead company, from 1 on the regiment's own left. */
  readonly lead: number;
}

/** What a legal action is about, and its limits. */
export interface ThenHollerChoices {
  /** The units or leaders that it is about. */
  readonly units: ReadonlyArray<string>;
  /** The other units that it could name: enemies to fire at or charge, or friends to join. */
  readonly targets: ReadonlyArray<string>;
  /** For a move, the most inches that it could cover over open ground. */
  readonly distance?: number | null;
  /** Its other possible values, such as formations or answers. */
  readonly options: ReadonlyArray<string>;
  /** For a regiment that starts on a road, the most inches if it ends on one too. */
  readonly roadDistance?: number | null;
}

/** A command in the order of battle. */
export interface ThenHollerCommand {
  /** Its id. */
  readonly id: string;
  /** Its name. */
  readonly name: string;
  /** Whose it is. */
  readonly side: Side;
  /** Absent if it has none on the field. */
  readonly leader?: ThenHollerListedLeader | null;
  /** Its regiments. */
  readonly regiments: ReadonlyArray<ThenHollerListedRegiment>;
  /** If it starts off the table, the landmark where it comes on. */
  readonly entry?: string | null;
  /** If it is a reserve, the number on its side's card that activates it. */
  readonly activatedBy?: number | null;
}

/** A leader rolled for Command Quality. */
export interface ThenHollerCommandRolled {
  /** Whose it is. */
  readonly side: Side;
  /** The leader's id. */
  readonly leader: string;
  /** The Fatigue Points that each of his regiments in range sheds. */
  readonly commandQuality: number;
  /** His Command Range, in inches. */
  readonly commandRange: number;
}

/** Put a leader elsewhere, which brings back one who was killed; or have him killed. */
export interface ThenHollerCorrectLeaderInput {
  /** His id. */
  readonly leader: string;
  /** Where he should be. */
  readonly to?: TablePointInput | null;
  /** True if he should be dead. */
  readonly killed?: boolean | null;
}

/** Set a regiment's stands, fatigue, order or place, at no cost. What is left out stays as it is. To bring back one that is lost, give its stands and where it is to stand. */
export interface ThenHollerCorrectRegimentInput {
  /** The regiment's id. */
  readonly unit: string;
  /** The stands that it has. With none it is destroyed. */
  readonly stands?: number | null;
  /** Its Fatigue Points. */
  readonly fatigue?: number | null;
  /** Whether it is disordered. */
  readonly disordered?: boolean | null;
  /** Where its lead company is to stand. By default, where it does. */
  readonly to?: TablePointInput | null;
  /** Degrees clockwise from north. By default, as now. */
  readonly facing?: number | null;
  /** The stands in its front rank. By default, as now; a regiment enters in column. */
  readonly frontage?: number | null;
  /** Which of those is the lead company, from 1 on its own left. By default as now, or the middle of a new Frontage. */
  readonly lead?: number | null;
}

/** One correction under Then Holler. Give exactly one field. */
export type ThenHollerCorrectionInput = OneOf<ThenHollerCorrectionInputFields>;
export interface ThenHollerCorrectionInputFields {
  /** Set a regiment's stands, fatigue, order or place, at no cost. What is left out stays as it is. To bring back one that is lost, give its stands and where it is to stand. */
  readonly regiment: ThenHollerCorrectRegimentInput;
  /** Put a leader elsewhere, which brings back one who was killed; or have him killed. */
  readonly leader: ThenHollerCorrectLeaderInput;
}

/** A pass through the deck began. */
export interface ThenHollerDeckShuffled {
  /** The pass, from 1. */
  readonly pass: number;
}

/** Fires at an enemy regiment, which completes the order. */
export interface ThenHollerFireInput {
  /** The regiment's id. */
  readonly unit: string;
  /** The enemy regiment's id. */
  readonly target: string;
}

/** A regiment fired. */
export interface ThenHollerFired {
  /** Whose it is. */
  readonly side: Side;
  /** The regiment's id. */
  readonly unit: string;
  /** The Fatigue Points that this cost it. */
  readonly fatigueCost: number;
  /** The Fatigue Points that it now has. */
  readonly fatigue: number;
  /** The enemy regiment's id. */
  readonly target: string;
  /** The target's sector that the attack came from. */
  readonly aspect: ThenHollerAspect;
  /** The Fatigue Points inflicted. */
  readonly combatGrade: number;
  /** The Fatigue Points that the target now has. */
  readonly targetFatigue: number;
  /** Where the line of fire ended. */
  readonly aimPoint: TablePoint;
  /** The range, in inches. */
  readonly inches: number;
}

/** A regiment gave the lead to another company. No stand moved. */
export interface ThenHollerLeadChanged {
  /** Whose it is. */
  readonly side: Side;
  /** The regiment's id. */
  readonly unit: string;
  /** The centre of its lead company, and its facing. */
  readonly pose: TablePose;
  /** Which stand of the front rank is the lead company, from 1 on its own left. */
  readonly lead: number;
}

/** A leader as he stands. */
export interface ThenHollerLeader {
  /** Its id, unique in the battle and short enough for a label. */
  readonly id: string;
  /** Whose it is. */
  readonly side: Side;
  /** Its name, for display. */
  readonly name: string;
  /** The id of its command. */
  readonly command: string;
  /** Where it is. */
  readonly status: ThenHollerStatus;
  /** Where it comes on, if it began off the table. */
  readonly entry?: TablePoint | null;
  /** What he adds to a D3 for Command Quality. */
  readonly modifier: number;
  /** Absent while he is off the table. */
  readonly position?: TablePoint | null;
}

/** The referee put a leader right. */
export interface ThenHollerLeaderCorrected {
  /** Whose it is. */
  readonly side: Side;
  /** The leader's id. */
  readonly leader: string;
  /** As he now stands. */
  readonly commander: ThenHollerLeader;
}

/** A leader moved or entered. */
export interface ThenHollerLeaderMoved {
  /** Whose it is. */
  readonly side: Side;
  /** The leader's id. */
  readonly leader: string;
  /** Where he now is. */
  readonly position: TablePoint;
  /** The way that it went, from start to end. */
  readonly route: ReadonlyArray<TablePoint>;
  /** How far he went. */
  readonly inches: number;
}

/** A leader was set up, or driven from his place by an enemy regiment. */
export interface ThenHollerLeaderPlaced {
  /** Whose it is. */
  readonly side: Side;
  /** The leader's id. */
  readonly leader: string;
  /** Where he now is. */
  readonly position: TablePoint;
}

/** A leader with the enemy in his Command Range rolled for his life. */
export interface ThenHollerLeaderRisked {
  /** Whose it is. */
  readonly side: Side;
  /** The leader's id. */
  readonly leader: string;
  /** Whether he fell. */
  readonly killed: boolean;
}

/** A leader in the order of battle. */
export interface ThenHollerListedLeader {
  /** Its id. */
  readonly id: string;
  /** Its name. */
  readonly name: string;
  /** Where its presence in the battle comes from. */
  readonly nameBasis: RuleBasis;
  /** What he adds to a D3 for Command Quality. */
  readonly modifier: number;
  /** Where that figure comes from. */
  readonly modifierBasis: RuleBasis;
}

/** A regiment in the order of battle. */
export interface ThenHollerListedRegiment {
  /** Its id. */
  readonly id: string;
  /** Its name. */
  readonly name: string;
  /** Where its presence in the battle comes from. */
  readonly nameBasis: RuleBasis;
  /** The stands that it starts with. */
  readonly stands: number;
  /** Where its number of stands comes from. */
  readonly standsBasis: RuleBasis;
  /** The Fatigue Points that it sheds on an Ace. */
  readonly fatigueGrade: number;
  /** Where its Fatigue Grade comes from. */
  readonly fatigueGradeBasis: RuleBasis;
  /** Whether it is Elite. */
  readonly elite: boolean;
}

/** A straight line on the table. */
export interface ThenHollerMeasurement {
  /** Its length. */
  readonly inches: number;
  /** Its direction, in degrees clockwise from north. */
  readonly bearing: number;
  /** Each kind of ground that it touches. */
  readonly terrain: ReadonlyArray<TableTerrain>;
  /** The inches of it that are in woods. Over 2 block fire. */
  readonly woods: number;
  /** Whether it goes up onto a hill. */
  readonly climbs: boolean;
  /** Whether it touches smoke. */
  readonly smoke: boolean;
}

/** Moves a regiment or a leader, or brings one on. A regiment may then fire or strike. */
export interface ThenHollerMoveInput {
  /** The id of a regiment or a leader. */
  readonly unit: string;
  /** Where its lead company ends. Leave it out to re-form on the spot, or to charge. */
  readonly to?: TablePointInput | null;
  /** Points to pass through on the way, in order. */
  readonly via?: ReadonlyArray<TablePointInput> | null;
  /** In place of `to`: an enemy regiment to go straight at, until in contact. */
  readonly charge?: string | null;
  /** Degrees clockwise from north. By default a line keeps its facing, and a column, a charge or a regiment that is entering faces the way that it was going. */
  readonly facing?: number | null;
  /** The stands in its front rank. By default, as now; a regiment enters in column. */
  readonly frontage?: number | null;
  /** Which of those is the lead company, from 1 on its own left. By default as now, or the middle of a new Frontage. */
  readonly lead?: number | null;
  /** An enemy to fire at or strike after it. If that cannot be done, nor is the move. */
  readonly target?: string | null;
}

/** What a move would come to. */
export interface ThenHollerMovePlan {
  /** Its way, from start to end. */
  readonly route: ReadonlyArray<TablePoint>;
  /** Its length. */
  readonly inches: number;
  /** The most that it could be, with any road and Push. */
  readonly allowance: number;
  /** Whether it would start and end on a road. */
  readonly byRoad: boolean;
  /** The Fatigue Points that it would cost. */
  readonly fatigueCost: number;
  /** What they add up from. */
  readonly costs: ReadonlyArray<Modifier>;
  /** Where it would end. */
  readonly position: TablePoint;
  /** For a regiment, the same with its facing. */
  readonly pose?: TablePose | null;
  /** The stands in its front rank. */
  readonly frontage?: number | null;
  /** Which stand of the front rank is the lead company, from 1 on its own left. */
  readonly lead?: number | null;
  /** For a regiment, its stands. */
  readonly footprint?: TableFootprint | null;
  /** The enemy regiments that it would come into contact with. */
  readonly enemiesCharged: ReadonlyArray<string>;
  /** Whether it would end disordered. */
  readonly disordered: boolean;
  /** The attacks that it could then make, the heaviest first. */
  readonly targets: ReadonlyArray<ThenHollerAttack>;
}

/** A move, or why it cannot be made. */
export interface ThenHollerMovePreview {
  /** The move. */
  readonly move?: ThenHollerMovePlan | null;
  /** Why it could not be done. If this is set, nothing else is. */
  readonly refusal?: Refusal | null;
}

/** A regiment moved, entered or re-formed. */
export interface ThenHollerMoved {
  /** Whose it is. */
  readonly side: Side;
  /** The regiment's id. */
  readonly unit: string;
  /** The centre of its lead company, and its facing. */
  readonly pose: TablePose;
  /** The stands in its front rank. */
  readonly frontage: number;
  /** Which stand of the front rank is the lead company, from 1 on its own left. */
  readonly lead: number;
  /** Its stands. */
  readonly footprint: TableFootprint;
  /** The Fatigue Points that this cost it. */
  readonly fatigueCost: number;
  /** The Fatigue Points that it now has. */
  readonly fatigue: number;
  /** The way that it went, from start to end. */
  readonly route: ReadonlyArray<TablePoint>;
  /** How far it went. */
  readonly inches: number;
  /** The enemy regiments that it came into contact with. */
  readonly enemiesCharged: ReadonlyArray<string>;
  /** Whether it is now disordered. */
  readonly disordered: boolean;
}

/** The armies took their places. */
export interface ThenHollerMustered {
  /** The options in play. */
  readonly options: ReadonlyArray<string>;
  /** Absent means LIVE. */
  readonly pace?: Pace | null;
  /** Every regiment, on the table or not. */
  readonly regiments: ReadonlyArray<ThenHollerRegiment>;
  /** Every leader. */
  readonly commanders: ReadonlyArray<ThenHollerLeader>;
}

/** The order that the turned card gives, as far as it has gone. */
export interface ThenHollerOrder {
  /** Whose it is. */
  readonly side: Side;
  /** Whether the card has still to activate a reserve. */
  readonly activates: boolean;
  /** The regiment or leader that it is committed to, once it is. */
  readonly unit?: string | null;
  /** The inches that a Push added, if there was one. */
  readonly push?: number | null;
  /** Whether the move has been made. */
  readonly moved: boolean;
}

/** A card's order was completed or declined. */
export interface ThenHollerOrderEnded {
  /** Whose it is. */
  readonly side: Side;
  /** No one was given an order on the card. */
  readonly unused?: boolean | null;
}

/** Free set-up: puts a regiment or a leader elsewhere in its zone. */
export interface ThenHollerPlaceInput {
  /** The id of a regiment or a leader. */
  readonly unit: string;
  /** Where its lead company is to stand. By default, where it does. */
  readonly to?: TablePointInput | null;
  /** Degrees clockwise from north. By default, as now. */
  readonly facing?: number | null;
  /** The stands in its front rank. By default, as now; a regiment enters in column. */
  readonly frontage?: number | null;
  /** Which of those is the lead company, from 1 on its own left. By default as now, or the middle of a new Frontage. */
  readonly lead?: number | null;
}

/** Before a move: pays 1 FP to add D3 inches to it. The order is then that regiment's. */
export interface ThenHollerPushInput {
  /** The regiment's id. */
  readonly unit: string;
}

/** A regiment was pushed to go further. */
export interface ThenHollerPushed {
  /** Whose it is. */
  readonly side: Side;
  /** The regiment's id. */
  readonly unit: string;
  /** The Fatigue Points that this cost it. */
  readonly fatigueCost: number;
  /** The Fatigue Points that it now has. */
  readonly fatigue: number;
  /** What it adds to the move. */
  readonly inches: number;
}

/** What a viewer can ask under Then Holler, answered from his own knowledge. A question that the rules refuse gives null, and an error with a code and the rule. */
export interface ThenHollerQuestions {
  /** The table and its terrain. */
  readonly map?: TableMap | null;
  /** Each side's set-up zone, and then the objective, which is neither's. */
  readonly zones?: ReadonlyArray<TableZone> | null;
  /** Both armies as they start, with the basis of each figure. */
  readonly orderOfBattle?: ReadonlyArray<ThenHollerCommand> | null;
  /** Lays a tape between two spots. */
  readonly measure?: ThenHollerMeasurement | null;
  /** Tries out a move, whoever's card it is. A Push that the regiment has made on this card counts. */
  readonly previewMovement?: ThenHollerMovePlan | null;
  /** Tries out a move, whoever's card it is. A Push that the regiment has made on this card counts. */
  readonly previewMove?: ThenHollerMovePreview | null;
  /** The attacks that a regiment could make, the heaviest first: as it stands, or as it would if it were put elsewhere. */
  readonly targets?: ReadonlyArray<ThenHollerAttack> | null;
  /** Tries out one volley or strike, as a regiment stands or as it would if it were put elsewhere. */
  readonly previewCombat?: ThenHollerAttack | null;
  /** Tries out one volley or strike, as a regiment stands or as it would if it were put elsewhere. */
  readonly previewAttack?: ThenHollerAttackPreview | null;
  /** What scores, and how long the battle lasts. A side that loses more than half of its stands breaks, and loses. */
  readonly victoryTerms?: ThenHollerVictoryTerms | null;
  /** How each side would fare if the battle ended now. */
  readonly score?: ReadonlyArray<ThenHollerScore> | null;
  /** The same as Game.view, with this rule set's type, so that it needs no fragment and no aliases. */
  readonly view?: ThenHollerView | null;
}

/** A regiment shed fatigue, on a Jack or an Ace. */
export interface ThenHollerRecovered {
  /** Whose it is. */
  readonly side: Side;
  /** The regiment's id. */
  readonly unit: string;
  /** The Fatigue Points that it lost. */
  readonly fatigueShed: number;
  /** The Fatigue Points that it now has. */
  readonly fatigue: number;
}

/** A regiment as it stands. */
export interface ThenHollerRegiment {
  /** Its id, unique in the battle and short enough for a label. */
  readonly id: string;
  /** Whose it is. */
  readonly side: Side;
  /** Its name, for display. */
  readonly name: string;
  /** The id of its command. */
  readonly command: string;
  /** Where it is. */
  readonly status: ThenHollerStatus;
  /** Where it comes on, if it began off the table. */
  readonly entry?: TablePoint | null;
  /** Its stands in the order of battle. */
  readonly startingStands: number;
  /** The stands that it has left. */
  readonly stands: number;
  /** The Fatigue Points that it sheds on an Ace. */
  readonly fatigueGrade: number;
  /** Whether it adds 1 to its Combat Grade. */
  readonly elite: boolean;
  /** The Fatigue Points that it now has. */
  readonly fatigue: number;
  /** Whether it fights with a Frontage of 1, and cannot charge. */
  readonly disordered: boolean;
  /** The stands in its front rank. */
  readonly frontage: number;
  /** Which stand of the front rank is the lead company, from 1 on its own left. */
  readonly lead: number;
  /** The centre of its lead company, and its facing. Absent while off the table. */
  readonly pose?: TablePose | null;
  /** Its stands. Absent while off the table. */
  readonly footprint?: TableFootprint | null;
}

/** The referee put a regiment right. */
export interface ThenHollerRegimentCorrected {
  /** Whose it is. */
  readonly side: Side;
  /** The regiment's id. */
  readonly unit: string;
  /** As it now stands. */
  readonly regiment: ThenHollerRegiment;
}

/** A regiment lost its last stand, or ran off the table with all that it had. */
export interface ThenHollerRegimentLost {
  /** Whose it is. */
  readonly side: Side;
  /** The regiment's id. */
  readonly unit: string;
  /** Whether it ran off the table. */
  readonly routedOff: boolean;
}

/** A regiment was set up. */
export interface ThenHollerRegimentPlaced {
  /** Whose it is. */
  readonly side: Side;
  /** The regiment's id. */
  readonly unit: string;
  /** The centre of its lead company, and its facing. */
  readonly pose: TablePose;
  /** The stands in its front rank. */
  readonly frontage: number;
  /** Which stand of the front rank is the lead company, from 1 on its own left. */
  readonly lead: number;
  /** Its stands. */
  readonly footprint: TableFootprint;
}

/** A reserve became free to enter. */
export interface ThenHollerReserveActivated {
  /** Whose it is. */
  readonly side: Side;
  /** The command's id. */
  readonly command: string;
}

/** A regiment ran, and is disordered. */
export interface ThenHollerRouted {
  /** Whose it is. */
  readonly side: Side;
  /** The regiment's id. */
  readonly unit: string;
  /** The centre of its lead company, and its facing. */
  readonly pose: TablePose;
  /** The stands in its front rank. */
  readonly frontage: number;
  /** Which stand of the front rank is the lead company, from 1 on its own left. */
  readonly lead: number;
  /** Its stands. */
  readonly footprint: TableFootprint;
  /** The way that it went, from start to end. */
  readonly route: ReadonlyArray<TablePoint>;
  /** How far it ran. */
  readonly inches: number;
}

/** What anyone can ask of a scenario under Then Holler, as it is with no options. */
export interface ThenHollerScenarioQuestions {
  /** The table and its terrain. */
  readonly map?: TableMap | null;
  /** Both armies as they start, with the basis of each figure. */
  readonly orderOfBattle?: ReadonlyArray<ThenHollerCommand> | null;
  /** What scores, and how long the battle lasts. A side that loses more than half of its stands breaks, and loses. */
  readonly victoryTerms?: ThenHollerVictoryTerms | null;
}

/** How one side would fare if the battle ended now. */
export interface ThenHollerScore {
  /** Whose score it is. */
  readonly side: Side;
  /** The stands in its whole order of battle. It breaks on losing more than half. */
  readonly startingStands: number;
  /** The stands that it has lost, each a point to the enemy. */
  readonly standsLost: number;
  /** Its leaders killed, each 2 points to the enemy. */
  readonly leadersLost: number;
  /** Whether it has a regiment of 5 FP or fewer on the objective, and the enemy has none. */
  readonly holdsObjective: boolean;
  /** Whether it has lost more than half of its stands. */
  readonly broken: boolean;
  /** Its points. */
  readonly points: number;
}

/** Says how routine choices are to be made. Those left out stay as they are. */
export interface ThenHollerSetStandingOrdersInput {
  /** Which reserve a card activates if the player names none: the first of these still waiting, or else the first in the order of battle. */
  readonly reserves?: ReadonlyArray<string> | null;
  /** Refuse to go on until the player has said which reserve a card activates. By default, no. */
  readonly askForReserve?: boolean | null;
  /** Turn the next card without asking when nothing more can be done with this one, as after a move that leaves nothing to fire at. By default, yes. Without it, such a move can be taken back. By mail, a card with no one to order is always turned. */
  readonly passWhenIdle?: boolean | null;
}

/** A side may now redraw its line. */
export interface ThenHollerSetUpBegan {
  /** Whose it is. */
  readonly side: Side;
}

/** One side's standing orders. */
export interface ThenHollerSideOrders {
  /** Whose they are. */
  readonly side: Side;
  /** Which reserve a card activates if the player names none: the first of these still waiting, or else the first in the order of battle. */
  readonly reserves: ReadonlyArray<string>;
  /** Refuse to go on until the player has said which reserve a card activates. By default, no. */
  readonly askForReserve: boolean;
  /** Turn the next card without asking when nothing more can be done with this one, as after a move that leaves nothing to fire at. By default, yes. Without it, such a move can be taken back. By mail, a card with no one to order is always turned. */
  readonly passWhenIdle: boolean;
}

/** A line of smoke. */
export interface ThenHollerSmoke {
  /** One end. */
  readonly from: TablePoint;
  /** The other. */
  readonly to: TablePoint;
}

/** All the smoke blew away. */
export interface ThenHollerSmokeCleared { readonly [field: string]: never }

/** A volley left smoke. */
export interface ThenHollerSmokeLaid {
  /** Where it hangs. */
  readonly smokeLine: ThenHollerSmoke;
}

/** How far a game has got. */
export type ThenHollerStage = "setUp" | "play" | "over";

/** A regiment lost a stand, and has others. */
export interface ThenHollerStandLost {
  /** Whose it is. */
  readonly side: Side;
  /** The regiment's id. */
  readonly unit: string;
  /** The centre of its lead company, and its facing. */
  readonly pose: TablePose;
  /** The stands in its front rank. */
  readonly frontage: number;
  /** Which stand of the front rank is the lead company, from 1 on its own left. */
  readonly lead: number;
  /** Its stands. */
  readonly footprint: TableFootprint;
  /** The stands that it has left. */
  readonly stands: number;
}

/** How a side's routine choices are made. */
export interface ThenHollerStandingOrders {
  /** Which reserve a card activates if the player names none: the first of these still waiting, or else the first in the order of battle. */
  readonly reserves: ReadonlyArray<string>;
  /** Refuse to go on until the player has said which reserve a card activates. By default, no. */
  readonly askForReserve: boolean;
  /** Turn the next card without asking when nothing more can be done with this one, as after a move that leaves nothing to fire at. By default, yes. Without it, such a move can be taken back. By mail, a card with no one to order is always turned. */
  readonly passWhenIdle: boolean;
}

/** A side changed how its routine choices are made. */
export interface ThenHollerStandingOrdersSet {
  /** Whose it is. */
  readonly side: Side;
  /** All its standing orders. */
  readonly instructions: ThenHollerStandingOrders;
}

/** Where a regiment or leader is: in a reserve that is not yet active, ready to enter, on the table, or lost. */
export type ThenHollerStatus = "reserve" | "ready" | "onTable" | "lost";

/** Strikes an enemy regiment in melee, which completes the order. */
export interface ThenHollerStrikeInput {
  /** The regiment's id. */
  readonly unit: string;
  /** The enemy regiment's id. */
  readonly target: string;
}

/** A regiment struck in melee. */
export interface ThenHollerStruck {
  /** Whose it is. */
  readonly side: Side;
  /** The regiment's id. */
  readonly unit: string;
  /** The Fatigue Points that this cost it. */
  readonly fatigueCost: number;
  /** The Fatigue Points that it now has. */
  readonly fatigue: number;
  /** The enemy regiment's id. */
  readonly target: string;
  /** The target's sector that the attack came from. */
  readonly aspect: ThenHollerAspect;
  /** The Fatigue Points inflicted. */
  readonly combatGrade: number;
  /** The Fatigue Points that the target now has. */
  readonly targetFatigue: number;
}

/** A suit. The red ones are the Confederates'. */
export type ThenHollerSuit = "clubs" | "diamonds" | "hearts" | "spades";

/** A regiment, and what follows from how it stands. */
export interface ThenHollerUnit {
  /** Its id, unique in the battle and short enough for a label. */
  readonly id: string;
  /** Whose it is. */
  readonly side: Side;
  /** Its name, for display. */
  readonly name: string;
  /** The id of its command. */
  readonly command: string;
  /** Where it is. */
  readonly status: ThenHollerStatus;
  /** Where it comes on, if it began off the table. */
  readonly entry?: TablePoint | null;
  /** Its stands in the order of battle. */
  readonly startingStands: number;
  /** The stands that it has left. */
  readonly stands: number;
  /** The Fatigue Points that it sheds on an Ace. */
  readonly fatigueGrade: number;
  /** Whether it adds 1 to its Combat Grade. */
  readonly elite: boolean;
  /** The Fatigue Points that it now has. */
  readonly fatigue: number;
  /** Whether it fights with a Frontage of 1, and cannot charge. */
  readonly disordered: boolean;
  /** The stands in its front rank. */
  readonly frontage: number;
  /** Which stand of the front rank is the lead company, from 1 on its own left. */
  readonly lead: number;
  /** The centre of its lead company, and its facing. Absent while off the table. */
  readonly pose?: TablePose | null;
  /** Its stands. Absent while off the table. */
  readonly footprint?: TableFootprint | null;
  /** In the players' shorthand, such as 6-X or 3-1. Absent while off the table. */
  readonly formation?: string | null;
  /** Whether it has exactly 5 FP. */
  readonly wavering: boolean;
  /** Whether it has over 5 FP, and so suffers on a Queen or a King. */
  readonly inDanger: boolean;
  /** The enemy regiments that it is in contact with. */
  readonly inMeleeWith: ReadonlyArray<string>;
}

/** What the battle is fought for (TH-77 to TH-79). */
export interface ThenHollerVictoryTerms {
  /** The passes through the deck after which it ends. */
  readonly passes: number;
  /** What each enemy stand lost scores. */
  readonly standPoints: number;
  /** What each enemy leader killed scores. */
  readonly leaderPoints: number;
  /** The ground that scores, if any does. */
  readonly objective?: TableZone | null;
  /** What holding it scores. */
  readonly objectivePoints?: number | null;
}

/** A game of Then Holler. */
export interface ThenHollerView {
  /** The game's own time and phase, for display. */
  readonly clock: string;
  /** How far it has got. */
  readonly stage: ThenHollerStage;
  /** The options in play. */
  readonly options: ReadonlyArray<string>;
  /** The pass through the deck, from 1; 0 during set-up. */
  readonly pass: number;
  /** How many the scenario has. */
  readonly passes: number;
  /** The card last turned. */
  readonly card?: ThenHollerCard | null;
  /** The codes of this pass's cards so far, in order. */
  readonly turned: ReadonlyArray<string>;
  /** The cards still to come in this pass. */
  readonly cardsLeft: number;
  /** The side that is setting up, if one is. */
  readonly settingUp?: Side | null;
  /** The order that play is waiting for. */
  readonly order?: ThenHollerOrder | null;
  /** Every regiment of both sides. */
  readonly units: ReadonlyArray<ThenHollerUnit>;
  /** Every leader. */
  readonly leaders: ReadonlyArray<ThenHollerLeader>;
  /** The smoke on the table. */
  readonly smoke: ReadonlyArray<ThenHollerSmoke>;
  /** The viewer's own; both sides' for the referee, and none for a spectator. */
  readonly standingOrders: ReadonlyArray<ThenHollerSideOrders>;
  /** Once the rules have decided the battle, how each side's points were made up. */
  readonly breakdown: ReadonlyArray<string>;
}

/** One side's losses on one turn, added over the games. */
export interface TurnCasualties {
  /** The scenario's id. */
  readonly scenario: string;
  /** The side that suffered them. */
  readonly side: Side;
  /** The turn, from 1; 0 for set-up. */
  readonly turn: number;
  /** Troops lost for good, in the rule set's measure of strength. */
  readonly casualties: number;
  /** Troops that left the ranks, in the same measure, whether or not they came back. */
  readonly stragglers: number;
  /** Artillery lost, in the rule set's measure of guns. */
  readonly guns: number;
}

/** How often the bots' playouts from the end of one turn came out each way. */
export interface TurnChances {
  /** The turn that had just ended; 0 for set-up. */
  readonly turn: number;
  /** The game's own time on that turn, for display. */
  readonly time: string;
  /** The playouts began just after the action that caused this event. */
  readonly eventId: string;
  /** Whether the battle was over, so that these are its result and no estimate. */
  readonly decided: boolean;
  /** The share that the Union won, from 0 to 1. */
  readonly union: Estimate;
  /** The share that the Confederates won. */
  readonly confederate: Estimate;
  /** The share that were drawn. */
  readonly draw: Estimate;
}

/** How one side stood at the end of a turn. */
export interface TurnStanding {
  /** The turn that had just ended, or the last as far as it went; 0 for set-up. */
  readonly turn: number;
  /** The game's own time on that turn, for display. */
  readonly time: string;
  /** Whose figures they are. */
  readonly side: Side;
  /** Its points by the victory terms, had the game ended then. */
  readonly score: number;
  /** Its troops on the field, in the rule set's measure of strength, stragglers not counted. */
  readonly strength: number;
  /** Its artillery on the field, in the rule set's measure of guns. */
  readonly guns: number;
  /** The event that began the next turn, or that ended the game. */
  readonly eventId: string;
}

/** Why events no longer stand. */
export type Undoing = "takeBack" | "rewind";

/** One unit's losses, added over the games. */
export interface UnitCasualties {
  /** The scenario's id. */
  readonly scenario: string;
  /** The side that suffered them. */
  readonly side: Side;
  /** The unit's id. */
  readonly unit: string;
  /** Its name, for display. */
  readonly name: string;
  /** Such as infantry, cavalry or artillery. */
  readonly arm: string;
  /** A division, corps or army, by the order of battle. A unit counts under its nearest only. */
  readonly formation: string;
  /** The games in which it took the field. */
  readonly games: number;
  /** The troops or guns that it began with, added over those games. */
  readonly startingStrength: number;
  /** Troops lost for good, in the rule set's measure of strength. */
  readonly casualties: number;
  /** Troops that left the ranks, in the same measure, whether or not they came back. */
  readonly stragglers: number;
  /** Artillery lost, in the rule set's measure of guns. */
  readonly guns: number;
  /** The games that it ended wrecked. */
  readonly wrecked: number;
  /** The games that it ended destroyed. */
  readonly destroyed: number;
  /** The fires that it took part in. */
  readonly fires: number;
  /** Its share of the losses that they called for, in the rule set's `fireLosses`. */
  readonly inflicted: number;
  /** The fires that fell on it first. */
  readonly firedOn: number;
}

/** Where one unit stood at the end of a turn. */
export interface UnitPosition {
  /** The turn that had just ended, or the last as far as it went; 0 for set-up. */
  readonly turn: number;
  /** The side that it fought for. */
  readonly side: Side;
  /** The unit's id, unique on its side. */
  readonly unit: string;
  /** Such as infantry, cavalry or artillery. */
  readonly arm: string;
  /** Its troops or guns, stragglers not counted. */
  readonly strength: number;
  /** How it stood, such as line, column or limbered. */
  readonly drawnUp?: string | null;
  /** Its state in the rule set's words, such as shaken or worn. */
  readonly condition?: string | null;
  /** What the players call the spot, if it has a name. */
  readonly place?: string | null;
  /** How far east of the battlefield's west edge, in the rule set's measure of distance. */
  readonly x?: number | null;
  /** How far south of its north edge. */
  readonly y?: number | null;
}

/** A unit or a leader, named as Game.unitHistory takes it. */
export interface UnitReference {
  /** Whose it is. */
  readonly side: Side;
  /** Its id, as the view gives it. */
  readonly id: string;
}

/** The games that are unrated for one reason. */
export interface UnratedGames {
  /** The first that applies. */
  readonly reason: UnratedReason;
  /** How many. */
  readonly games: number;
}

/** Why a game is unrated: it is a fork, its dice were fixed, a side gave no name, or someone played on both sides. */
export type UnratedReason = "fork" | "seeded" | "anonymous" | "againstOneself";

/** How many games of a scenario had one kind of result. */
export interface VictoryLevel {
  /** The scenario's id. */
  readonly scenario: string;
  /** The side that won. Null for a draw. */
  readonly winner?: Side | null;
  /** How they came to their end. */
  readonly ending: Ending;
  /** Such as minor victory. Null unless the victory conditions gave the verdict that stands. */
  readonly level?: string | null;
  /** How many. */
  readonly games: number;
}

/** Which rolls are good for the side that throws them. */
export type WantedRoll = "high" | "low";

/** What a legal action would cost its side, or have done for it. */
export interface Warning {
  /** Stable and in capitals, such as ORDERS_ENDED, for programs to act on. */
  readonly code: string;
  /** What would happen, for the player. */
  readonly message: string;
  /** The rulebook's case, where a rule is the cause. */
  readonly rule?: string | null;
}

/** Where a seat's or a player's notices are sent, and how that is going. */
export interface Webhook {
  /** For removeWebhook and resumeWebhook. */
  readonly id: string;
  /** Only its owner is shown it. */
  readonly url: string;
  /** The form of its bodies. */
  readonly format: WebhookFormat;
  /** The notices that it is sent. */
  readonly kinds: ReadonlyArray<NoticeKind>;
  /** True if its notices hold its seats' own dispatches, and so their secrets. */
  readonly dispatch: boolean;
  /** When it was added, in ISO 8601. */
  readonly createdAt: string;
  /** How its deliveries are going. */
  readonly status: WebhookStatus;
  /** How many notices it has delivered. */
  readonly delivered: number;
  /** When it last delivered one, in ISO 8601. */
  readonly lastDeliveredAt?: string | null;
  /** How many attempts have failed since then, or since it was resumed. */
  readonly failures: number;
  /** Why the last attempt to fail did so, in words. */
  readonly lastFailure?: string | null;
  /** When that was, in ISO 8601. */
  readonly lastFailedAt?: string | null;
  /** When it will try again, in ISO 8601. Null unless RETRYING. */
  readonly nextAttemptAt?: string | null;
}

/** The form of a notice's body. Each is JSON, and each is signed. */
export type WebhookFormat = "JSON" | "DISCORD" | "SLACK";

/** How a webhook's deliveries are going. */
export type WebhookStatus = "ACTIVE" | "RETRYING" | "SWITCHED_OFF";

/** A moment in a game. Give just one of: cursor; before; after; event; or any of turn, time and phase, which name the first moment at which Game.moment read so, in play that still stands. */
export interface WhenInput {
  /** One of this viewer's cursors. */
  readonly cursor?: number | null;
  /** Just before the action that caused the event with this id. */
  readonly before?: string | null;
  /** Just after the action that caused the event with this id. */
  readonly after?: string | null;
  /** Just after the event with this id, though its action may go on. It is one moment for every viewer. */
  readonly event?: string | null;
  /** A turn, from 1; 0 for set-up. */
  readonly turn?: number | null;
  /** The game's own time, spelled in any way that a scenario file takes: 17:00, 5pm or 5:00pm, 28 August 1862. */
  readonly time?: string | null;
  /** A phase, as Moment.phase names it. Capitals and spaces do not matter. */
  readonly phase?: string | null;
}

/** How often games came out one way. */
export interface WinRate {
  /** The side that won. Null for a draw. */
  readonly winner?: Side | null;
  /** How many did. */
  readonly games: number;
  /** Their share of all the games, from 0 to 1. */
  readonly rate: number;
  /** The lower end of the rate's 95% confidence interval, by Wilson's method. */
  readonly low: number;
  /** The upper end of that interval. */
  readonly high: number;
}
