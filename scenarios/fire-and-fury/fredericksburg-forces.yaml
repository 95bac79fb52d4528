# yaml-language-server: $schema=../schemas/fire-and-fury.forces.json
#
# The armies at Fredericksburg, from Bill Moreno's scenario in Rebel Yell no. 14 (HMGS South, 1998).
# Our copy is a damaged scan, and a row's note tells of each repair. The article only counts batteries, so their
# names, their guns and which of them are horse artillery are all ours.

# prettier-ignore
union:
  name: Army of the Potomac
  leaders:
    - { id: burnside, name: Burnside, rank: Maj. Gen., level: army, basis: stated }
    # Right Grand Division
    - { id: sumner, name: Sumner, rank: Gen., level: grandDivision, superior: burnside, basis: stated, note: 'House reading of a garbled "Right Grand Division".' }
    # II Corps
    - { id: couch, name: Couch, rank: Maj. Gen., level: corps, superior: sumner, basis: stated }
    - { id: hancock, name: Hancock, rank: Brig. Gen., level: division, superior: couch, exceptional: true, basis: stated }
    - { id: howard, name: Howard, rank: Brig. Gen., level: division, superior: couch, basis: stated, note: "House reading: a nought stands for his initial." }
    - { id: french, name: French, rank: Brig. Gen., level: division, superior: couch, basis: stated }
    # IX Corps
    - { id: willcox, name: Willcox, rank: Brig. Gen., level: corps, superior: sumner, basis: stated, note: "Recalled spelling: the article has Wilcox." }
    - { id: burns, name: Burns, rank: Brig. Gen., level: division, superior: willcox, basis: stated }
    - { id: sturgis, name: Sturgis, rank: Brig. Gen., level: division, superior: willcox, basis: stated }
    - { id: getty, name: Getty, rank: Brig. Gen., level: division, superior: willcox, basis: stated }
    # Center Grand Division
    - { id: hooker, name: Hooker, rank: Maj. Gen., level: grandDivision, superior: burnside, basis: stated }
    # III Corps
    - { id: stoneman, name: Stoneman, rank: Gen., level: corps, superior: hooker, basis: stated, note: 'House reading: "Corp" is III Corps.' }
    - { id: birney, name: Birney, rank: Brig. Gen., level: division, superior: stoneman, basis: stated }
    - { id: sickles, name: Sickles, rank: Brig. Gen., level: division, superior: stoneman, basis: stated, note: 'House reading: the arrival of "Sickle''s" is his.' }
    - { id: whipple, name: Whipple, rank: Brig. Gen., level: division, superior: stoneman, basis: stated }
    # V Corps
    - { id: butterfield, name: Butterfield, rank: Maj. Gen., level: corps, superior: hooker, basis: stated }
    - { id: griffin, name: Griffin, rank: Brig. Gen., level: division, superior: butterfield, basis: stated }
    - { id: sykes, name: Sykes, rank: Maj. Gen., level: division, superior: butterfield, basis: stated, note: "Recalled name: the article adds a C." }
    - { id: humphreys, name: Humphreys, rank: Brig. Gen., level: division, superior: butterfield, basis: stated, note: "Recalled spelling: the article has Humpherys and Humphery's." }
    # Left Grand Division
    - { id: franklin, name: Franklin, rank: Maj. Gen., level: grandDivision, superior: burnside, basis: stated, note: 'House reading of "Left Hand Division". His middle name is recalled, for Buell.' }
    # I Corps
    - { id: reynolds, name: Reynolds, rank: Maj. Gen., level: corps, superior: franklin, basis: stated }
    - { id: doubleday, name: Doubleday, rank: Brig. Gen., level: division, superior: reynolds, basis: stated }
    - { id: gibbon, name: Gibbon, rank: Brig. Gen., level: division, superior: reynolds, basis: stated }
    - { id: meade, name: Meade, rank: Brig. Gen., level: division, superior: reynolds, exceptional: true, basis: stated }
    # VI Corps
    - { id: smith, name: Smith, rank: Maj. Gen., level: corps, superior: franklin, basis: stated, note: "Recalled initial: the article has I." }
    - { id: brooks, name: Brooks, rank: Maj. Gen., level: division, superior: smith, basis: stated }
    - { id: howe, name: Howe, rank: Maj. Gen., level: division, superior: smith, basis: stated }
    - { id: newton, name: Newton, rank: Brig. Gen., level: division, superior: smith, basis: stated }
    # Artillery Reserve
    - { id: hunt, name: Hunt, rank: Brig. Gen., level: division, superior: burnside, basis: stated }

  brigades:
    # Hancock's division
    - { id: hancock_caldwell, name: Caldwell's brigade, command: hancock, stands: 9, wornAt: 6, spentAt: 4, commander: John Caldwell, rank: Brig. Gen., basis: stated }
    - { id: hancock_meagher, name: Meagher's brigade, command: hancock, stands: 7, wornAt: 5, spentAt: 3, commander: Thomas Meagher, rank: Brig. Gen., nickname: Irish Brigade, basis: stated }
    - { id: hancock_zook, name: Zook's brigade, command: hancock, stands: 7, wornAt: 5, spentAt: 4, commander: Samuel Zook, rank: Col., basis: stated }
    # Howard's division
    - { id: howard_sully, name: Sully's brigade, command: howard, stands: 11, wornAt: 8, spentAt: 6, commander: Alfred Sully, rank: Brig. Gen., basis: stated, note: 'Recalled name, for Allied Stilly. The 11 is a house reading of "I I".' }
    - { id: howard_owen, name: Owen's brigade, command: howard, stands: 7, wornAt: 5, spentAt: 4, commander: Joshua Owen, rank: Col., basis: stated }
    - { id: howard_hall, name: N. Hall's brigade, command: howard, stands: 9, wornAt: 7, spentAt: 5, commander: Norman Hall, rank: Col., basis: stated }
    # French's division
    - { id: french_kimball, name: Kimball's brigade, command: french, stands: 11, wornAt: 8, spentAt: 6, commander: Nathan Kimball, rank: Brig. Gen., basis: stated }
    - { id: french_palmer, name: Palmer's brigade, command: french, stands: 7, wornAt: 5, spentAt: 4, commander: Oliver Palmer, rank: Col., basis: stated }
    - { id: french_andrews, name: J. Andrews's brigade, command: french, stands: 7, wornAt: 5, spentAt: 4, commander: John Andrews, rank: Col., basis: stated }
    # Burns's division
    - { id: burns_poe, name: Poe's brigade, command: burns, stands: 7, wornAt: 5, spentAt: 4, commander: Orlando Poe, rank: Col., basis: stated }
    - { id: burns_christ, name: Christ's brigade, command: burns, stands: 6, wornAt: 5, spentAt: 3, commander: Benjamin Christ, rank: Col., basis: stated }
    - { id: burns_leasure, name: Leasure's brigade, command: burns, stands: 6, wornAt: 5, spentAt: 3, commander: Daniel Leasure, rank: Col., basis: stated }
    # Sturgis's division
    - { id: sturgis_nagle, name: Nagle's brigade, command: sturgis, stands: 13, wornAt: 10, spentAt: 7, commander: James Nagle, rank: Brig. Gen., basis: stated }
    - { id: sturgis_ferrero, name: Ferrero's brigade, command: sturgis, stands: 9, wornAt: 7, spentAt: 5, commander: Edward Ferrero, rank: Brig. Gen., basis: stated }
    # Getty's division
    - { id: getty_hawkins, name: Hawkins's brigade, command: getty, stands: 11, wornAt: 8, spentAt: 6, commander: Rush Hawkins, rank: Col., nickname: Hawkins Zouaves, basis: stated }
    - { id: getty_harland, name: Harland's brigade, command: getty, stands: 11, wornAt: 8, spentAt: 6, commander: Edward Harland, rank: Col., basis: stated }
    # Birney's division
    - { id: birney_robinson, name: Robinson's brigade, command: birney, stands: 12, wornAt: 9, spentAt: 6, commander: John C. Robinson, rank: Brig. Gen., nickname: Zouaves, basis: stated }
    - { id: birney_ward, name: Ward's brigade, command: birney, stands: 6, wornAt: 4, spentAt: 2, exceptional: true, commander: J. H. Hobart Ward, rank: Brig. Gen., basis: stated, note: "Recalled name: the article has JHI Hobart Wald." }
    - { id: birney_berry, name: Berry's brigade, command: birney, stands: 11, wornAt: 9, spentAt: 6, commander: Hiram Berry, rank: Brig. Gen., basis: stated }
    # Sickles's division
    - { id: sickles_carr, name: Carr's brigade, command: sickles, stands: 12, wornAt: 10, spentAt: 7, exceptional: true, commander: Joseph Carr, rank: Brig. Gen., basis: stated }
    - { id: sickles_hall, name: G. Hall's brigade, command: sickles, stands: 11, wornAt: 9, spentAt: 6, commander: George B. Hall, rank: Col., basis: stated }
    - { id: sickles_revere, name: Revere's brigade, command: sickles, stands: 11, wornAt: 9, spentAt: 6, commander: Joseph W. Revere, rank: Brig. Gen., basis: stated }
    # Whipple's division
    - { id: whipple_piatt, name: Piatt's brigade, command: whipple, stands: 11, wornAt: 9, spentAt: 6, commander: A. Sanders Piatt, rank: Brig. Gen., basis: stated, note: 'House reading: his is the brigade that arrives as "Whipple".' }
    - { id: whipple_carroll, name: Carroll's brigade, command: whipple, stands: 7, wornAt: 5, spentAt: 4, commander: Samuel Carroll, rank: Col., basis: stated }
    # Griffin's division
    - { id: griffin_barnes, name: Barnes's brigade, command: griffin, stands: 11, wornAt: 8, spentAt: 6, commander: James Barnes, rank: Col., basis: stated, note: "House reading: the rating has a doubled stroke." }
    - { id: griffin_sweitzer, name: Sweitzer's brigade, command: griffin, stands: 9, wornAt: 7, spentAt: 5, commander: Jacob B. Sweitzer, rank: Col., basis: stated }
    - { id: griffin_stockton, name: Stockton's brigade, command: griffin, stands: 11, wornAt: 8, spentAt: 6, commander: T. B. W. Stockton, rank: Col., basis: stated, note: "House reading: the rating has a doubled stroke." }
    # Sykes's division
    - { id: sykes_buchanan, name: Buchanan's brigade, command: sykes, stands: 12, wornAt: 8, spentAt: 5, exceptional: true, commander: Robert C. Buchanan, rank: Lt. Col., nickname: Regulars, basis: stated }
    - { id: sykes_andrews, name: G. Andrews's brigade, command: sykes, stands: 11, wornAt: 8, spentAt: 6, exceptional: true, commander: George Andrews, rank: Maj., nickname: Regulars, basis: stated, note: 'Exceptional by a house reading of "(1 E)".' }
    - { id: sykes_warren, name: G. K. Warren's brigade, command: sykes, stands: 9, wornAt: 7, spentAt: 5, exceptional: true, commander: Gouverneur K. Warren, rank: Brig. Gen., nickname: Fire Zouaves, basis: stated, note: "Recalled spelling: the article has Gouvernuer." }
    # Humphreys's division
    - { id: humphreys_tyler, name: Tyler's brigade, command: humphreys, stands: 10, wornAt: 8, spentAt: 5, commander: Erastus Tyler, rank: Brig. Gen., basis: stated }
    - { id: humphreys_allabach, name: Allabach's brigade, command: humphreys, stands: 10, wornAt: 8, spentAt: 5, commander: Peter Allabach, rank: Col., basis: stated }
    # Doubleday's division
    - { id: doubleday_phelps, name: Phelps's brigade, command: doubleday, stands: 10, wornAt: 8, spentAt: 6, commander: Walter Phelps, rank: Col., basis: stated }
    - { id: doubleday_gavin, name: Gavin's brigade, command: doubleday, stands: 8, wornAt: 7, spentAt: 5, commander: James Gavin, rank: Col., basis: stated }
    - { id: doubleday_meredith, name: Meredith's brigade, command: doubleday, stands: 8, wornAt: 7, spentAt: 5, exceptional: true, commander: Solomon Meredith, rank: Brig. Gen., nickname: Iron Brigade, basis: stated }
    # Gibbon's division
    - { id: gibbon_root, name: Root's brigade, command: gibbon, stands: 6, wornAt: 5, spentAt: 3, commander: Adrian Root, rank: Brig. Gen., basis: stated }
    - { id: gibbon_lyle, name: Lyle's brigade, command: gibbon, stands: 6, wornAt: 5, spentAt: 3, commander: Peter Lyle, rank: Col., basis: stated }
    - { id: gibbon_taylor, name: Taylor's brigade, command: gibbon, stands: 6, wornAt: 5, spentAt: 3, commander: Nelson Taylor, rank: Brig. Gen., basis: stated }
    # Meade's division
    - { id: meade_sinclair, name: Sinclair's brigade, command: meade, stands: 8, wornAt: 5, spentAt: 3, exceptional: true, commander: William Sinclair, rank: Col., basis: stated }
    - { id: meade_magilton, name: Magilton's brigade, command: meade, stands: 7, wornAt: 5, spentAt: 4, commander: Albert L. Magilton, rank: Col., basis: stated, note: "House reading: Albert for Albeit." }
    - { id: meade_jackson, name: C. F. Jackson's brigade, command: meade, stands: 7, wornAt: 5, spentAt: 4, commander: C. Feger Jackson, rank: Brig. Gen., basis: stated }
    # Brooks's division
    - { id: brooks_torbert, name: Torbert's brigade, command: brooks, stands: 14, wornAt: 11, spentAt: 8, exceptional: true, commander: Alfred T. A. Torbert, rank: Col., basis: stated }
    - { id: brooks_cake, name: Cake's brigade, command: brooks, stands: 11, wornAt: 8, spentAt: 6, commander: Henry Cake, rank: Col., basis: stated }
    - { id: brooks_russell, name: Russell's brigade, command: brooks, stands: 11, wornAt: 8, spentAt: 6, commander: David A. Russell, rank: Brig. Gen., basis: stated }
    # Howe's division
    - { id: howe_pratt, name: Pratt's brigade, command: howe, stands: 10, wornAt: 8, spentAt: 6, commander: Calvin E. Pratt, rank: Brig. Gen., basis: stated }
    - { id: howe_whiting, name: Whiting's brigade, command: howe, stands: 12, wornAt: 9, spentAt: 6, commander: Henry Whiting, rank: Col., basis: stated }
    - { id: howe_vinton, name: Vinton's brigade, command: howe, stands: 10, wornAt: 8, spentAt: 6, commander: Francis L. Vinton, rank: Brig. Gen., basis: stated }
    # Newton's division
    - { id: newton_cochrane, name: Cochrane's brigade, command: newton, stands: 12, wornAt: 9, spentAt: 6, commander: John Cochrane, rank: Brig. Gen., basis: stated }
    - { id: newton_devens, name: Devens's brigade, command: newton, stands: 12, wornAt: 9, spentAt: 6, commander: Charles Devens Jr., rank: Brig. Gen., basis: stated }
    - { id: newton_rowley, name: Rowley's brigade, command: newton, stands: 12, wornAt: 9, spentAt: 6, commander: Thomas Rowley, rank: Col., basis: stated, note: "House reading: the rating has a doubled stroke." }
    # Cavalry
    - { id: franklin_bayard, name: Bayard's brigade, command: franklin, arm: cavalry, stands: 10, wornAt: 8, spentAt: 5, commander: George D. Bayard, rank: Brig. Gen., basis: stated, note: "House ruling: he answers to Franklin, with no division leader." }

  batteries:
    - { id: hancock_bty1, name: Hancock's battery, command: hancock, guns: napoleon, basis: stated, gunsBasis: house }
    - { id: howard_bty1, name: Howard's battery, command: howard, guns: rifle, basis: stated, gunsBasis: house }
    - { id: french_bty1, name: French's battery, command: french, guns: napoleon, basis: stated, gunsBasis: house }
    - { id: burns_bty1, name: Burns's battery, command: burns, guns: rifle, basis: stated, gunsBasis: house }
    - { id: sturgis_bty1, name: Sturgis's 1st battery, command: sturgis, guns: rifle, basis: stated, gunsBasis: house }
    - { id: sturgis_bty2, name: Sturgis's 2nd battery, command: sturgis, guns: napoleon, basis: stated, gunsBasis: house }
    - { id: getty_bty1, name: Getty's battery, command: getty, guns: napoleon, basis: stated, gunsBasis: house }
    - { id: birney_bty1, name: Birney's 1st battery, command: birney, guns: napoleon, basis: stated, gunsBasis: house }
    - { id: birney_bty2, name: Birney's 2nd battery, command: birney, guns: rifle, basis: stated, gunsBasis: house }
    - { id: sickles_bty1, name: Sickles's 1st battery, command: sickles, guns: napoleon, basis: stated, gunsBasis: house }
    - { id: sickles_bty2, name: Sickles's 2nd battery, command: sickles, guns: rifle, basis: stated, gunsBasis: house }
    - { id: whipple_bty1, name: Whipple's battery, command: whipple, guns: rifle, basis: stated, gunsBasis: house }
    - { id: griffin_bty1, name: Griffin's 1st battery, command: griffin, guns: napoleon, basis: stated, gunsBasis: house }
    - { id: griffin_bty2, name: Griffin's 2nd battery, command: griffin, guns: rifle, basis: stated, gunsBasis: house }
    - { id: sykes_bty1, name: Sykes's battery, command: sykes, guns: napoleon, basis: stated, gunsBasis: house, note: 'House reading of "Div Atty".' }
    - { id: humphreys_bty1, name: Humphreys's battery, command: humphreys, guns: rifle, basis: stated, gunsBasis: house }
    - { id: doubleday_bty1, name: Doubleday's 1st battery, command: doubleday, guns: napoleon, basis: stated, gunsBasis: house }
    - { id: doubleday_bty2, name: Doubleday's 2nd battery, command: doubleday, guns: rifle, basis: stated, gunsBasis: house }
    - { id: gibbon_bty1, name: Gibbon's 1st battery, command: gibbon, guns: rifle, basis: stated, gunsBasis: house }
    - { id: gibbon_bty2, name: Gibbon's 2nd battery, command: gibbon, guns: rifle, basis: stated, gunsBasis: house }
    - { id: brooks_bty1, name: Brooks's 1st battery, command: brooks, guns: rifle, basis: stated, gunsBasis: house }
    - { id: brooks_bty2, name: Brooks's 2nd battery, command: brooks, guns: napoleon, basis: stated, gunsBasis: house }
    - { id: howe_bty1, name: Howe's battery, command: howe, guns: rifle, basis: stated, gunsBasis: house }
    - { id: newton_bty1, name: Newton's battery, command: newton, guns: rifle, basis: stated, gunsBasis: house }
    - { id: hunt_rw_bty1, name: Hunt's 1st Right battery, command: hunt, guns: heavyRifle, basis: stated, gunsBasis: house }
    - { id: hunt_rw_bty2, name: Hunt's 2nd Right battery, command: hunt, guns: rifle, basis: stated, gunsBasis: house }
    - { id: hunt_rw_bty3, name: Hunt's 3rd Right battery, command: hunt, guns: rifle, basis: stated, gunsBasis: house }
    - { id: hunt_rw_bty4, name: Hunt's 4th Right battery, command: hunt, guns: rifle, basis: stated, gunsBasis: house }
    - { id: hunt_rw_bty5, name: Hunt's 5th Right battery, command: hunt, guns: rifle, basis: stated, gunsBasis: house }
    - { id: hunt_rc_bty1, name: Hunt's 1st Right Centre battery, command: hunt, guns: rifle, basis: stated, gunsBasis: house }
    - { id: hunt_rc_bty2, name: Hunt's 2nd Right Centre battery, command: hunt, guns: rifle, basis: stated, gunsBasis: house }
    - { id: hunt_rc_bty3, name: Hunt's 3rd Right Centre battery, command: hunt, guns: rifle, basis: stated, gunsBasis: house }
    - { id: hunt_rc_bty4, name: Hunt's 4th Right Centre battery, command: hunt, guns: napoleon, basis: stated, gunsBasis: house }
    - { id: hunt_lc_bty1, name: Hunt's 1st Left Centre battery, command: hunt, guns: heavyRifle, basis: stated, gunsBasis: house }
    - { id: hunt_lc_bty2, name: Hunt's 2nd Left Centre battery, command: hunt, guns: heavyRifle, basis: stated, gunsBasis: house }
    - { id: hunt_lc_bty3, name: Hunt's 3rd Left Centre battery, command: hunt, guns: rifle, basis: stated, gunsBasis: house }
    - { id: hunt_lw_bty1, name: Hunt's 1st Left battery, command: hunt, guns: heavyRifle, basis: stated, gunsBasis: house }
    - { id: hunt_lw_bty2, name: Hunt's 2nd Left battery, command: hunt, guns: rifle, basis: stated, gunsBasis: house }
    - { id: hunt_lw_bty3, name: Hunt's 3rd Left battery, command: hunt, guns: rifle, basis: stated, gunsBasis: house }
    - { id: hunt_lw_bty4, name: Hunt's 4th Left battery, command: hunt, guns: rifle, basis: stated, gunsBasis: house }
    - { id: hunt_lw_bty5, name: Hunt's 5th Left battery, command: hunt, guns: rifle, basis: stated, gunsBasis: house }

# prettier-ignore
confederate:
  name: Army of Northern Virginia
  leaders:
    - { id: lee, name: Lee, rank: Gen., level: army, basis: stated }
    # First Corps
    - { id: longstreet, name: Longstreet, rank: Lt. Gen., level: corps, superior: lee, basis: stated }
    - { id: mclaws, name: McLaws, rank: Maj. Gen., level: division, superior: longstreet, basis: stated, note: "House reading: his surname is split in two." }
    - { id: anderson, name: R. H. Anderson, rank: Maj. Gen., level: division, superior: longstreet, basis: stated }
    - { id: pickett, name: Pickett, rank: Maj. Gen., level: division, superior: longstreet, basis: stated, note: "Recalled initial: the article has F." }
    - { id: ransom, name: Ransom, rank: Brig. Gen., level: division, superior: longstreet, basis: stated, note: "House ruling: he also heads a brigade, yet is a piece of his own. His rank is garbled." }
    - { id: hood, name: Hood, rank: Maj. Gen., level: division, superior: longstreet, basis: stated }
    # Second Corps
    - { id: jackson, name: Jackson, rank: Lt. Gen., level: corps, superior: lee, basis: stated }
    - { id: dh_hill, name: D. H. Hill, rank: Maj. Gen., level: division, superior: jackson, basis: stated }
    - { id: ap_hill, name: A. P. Hill, rank: Maj. Gen., level: division, superior: jackson, basis: stated, note: "Recalled surname: the article drops it." }
    - { id: early, name: Early, rank: Brig. Gen., level: division, superior: jackson, basis: stated }
    - { id: taliaferro, name: Taliaferro, rank: Brig. Gen., level: division, superior: jackson, basis: stated }
    # Cavalry
    - { id: stuart, name: Stuart, rank: Maj. Gen., level: division, superior: lee, basis: stated, note: "House ruling: he answers to Lee, though listed after the Second Corps." }

  brigades:
    # McLaws's division
    - { id: mclaws_kershaw, name: Kershaw's brigade, command: mclaws, stands: 11, wornAt: 8, spentAt: 6, commander: Joseph Kershaw, basis: stated }
    - { id: mclaws_barksdale, name: Barksdale's brigade, command: mclaws, stands: 8, wornAt: 5, spentAt: 3, exceptional: true, commander: William Barksdale, basis: stated }
    - { id: mclaws_semmes, name: Semmes's brigade, command: mclaws, stands: 10, wornAt: 7, spentAt: 4, commander: Paul J. Semmes, basis: stated }
    - { id: mclaws_cobb, name: Cobb's brigade, command: mclaws, stands: 10, wornAt: 8, spentAt: 5, exceptional: true, commander: T. R. R. Cobb, basis: stated, note: 'Exceptional by a house reading of a stray "(I".' }
    # R. H. Anderson's division
    - { id: anderson_wilcox, name: Wilcox's brigade, command: anderson, stands: 9, wornAt: 7, spentAt: 5, commander: Cadmus Wilcox, basis: stated }
    - { id: anderson_featherston, name: Featherston's brigade, command: anderson, stands: 9, wornAt: 7, spentAt: 5, commander: W. S. Featherston, basis: stated }
    - { id: anderson_mahone, name: Mahone's brigade, command: anderson, stands: 9, wornAt: 7, spentAt: 5, commander: William Mahone, basis: stated }
    - { id: anderson_wright, name: Wright's brigade, command: anderson, stands: 7, wornAt: 5, spentAt: 4, commander: Ambrose Wright, basis: stated }
    - { id: anderson_perry, name: Perry's brigade, command: anderson, stands: 6, wornAt: 5, spentAt: 3, commander: E. A. Perry, basis: stated }
    # Pickett's division
    - { id: pickett_garnett, name: Garnett's brigade, command: pickett, stands: 9, wornAt: 6, spentAt: 4, exceptional: true, commander: Richard B. Garnett, basis: stated }
    - { id: pickett_kemper, name: Kemper's brigade, command: pickett, stands: 8, wornAt: 5, spentAt: 3, exceptional: true, commander: James L. Kemper, basis: stated }
    - { id: pickett_armistead, name: Armistead's brigade, command: pickett, stands: 8, wornAt: 5, spentAt: 3, exceptional: true, commander: Lewis A. Armistead, basis: stated }
    - { id: pickett_jenkins, name: Jenkins's brigade, command: pickett, stands: 8, wornAt: 6, spentAt: 4, commander: Micah Jenkins, basis: stated }
    - { id: pickett_corse, name: Corse's brigade, command: pickett, stands: 7, wornAt: 5, spentAt: 4, commander: Montgomery Corse, basis: stated }
    # Ransom's division
    - { id: ransom_ransom, name: Ransom's brigade, command: ransom, stands: 10, wornAt: 8, spentAt: 5, commander: Robert Ransom, basis: stated }
    - { id: ransom_cooke, name: Cooke's brigade, command: ransom, stands: 10, wornAt: 8, spentAt: 5, commander: J. R. Cooke, basis: stated }
    # Hood's division
    - { id: hood_law, name: Law's brigade, command: hood, stands: 11, wornAt: 7, spentAt: 5, exceptional: true, commander: Evander M. Law, basis: stated }
    - { id: hood_robertson, name: Robertson's brigade, command: hood, stands: 9, wornAt: 7, spentAt: 5, exceptional: true, commander: J. B. Robertson, basis: stated }
    - { id: hood_anderson, name: G. T. Anderson's brigade, command: hood, stands: 9, wornAt: 7, spentAt: 5, commander: George T. Anderson, basis: stated }
    - { id: hood_benning, name: Benning's brigade, command: hood, stands: 9, wornAt: 6, spentAt: 4, exceptional: true, commander: Henry L. Benning, nickname: Toombs's, basis: stated, note: "Recalled spelling: the article has Toomb's." }
    # D. H. Hill's division
    - { id: dh_hill_rodes, name: Rodes's brigade, command: dh_hill, stands: 10, wornAt: 8, spentAt: 5, commander: Robert Rodes, basis: stated }
    - { id: dh_hill_doles, name: Doles's brigade, command: dh_hill, stands: 9, wornAt: 7, spentAt: 5, exceptional: true, commander: George Doles, basis: stated }
    - { id: dh_hill_colquitt, name: Colquitt's brigade, command: dh_hill, stands: 9, wornAt: 7, spentAt: 5, commander: Alfred Colquitt, basis: stated }
    - { id: dh_hill_iverson, name: Iverson's brigade, command: dh_hill, stands: 9, wornAt: 7, spentAt: 5, commander: Alfred Iverson, basis: stated }
    - { id: dh_hill_grimes, name: Grimes's brigade, command: dh_hill, stands: 9, wornAt: 7, spentAt: 5, commander: Bryan Grimes, nickname: Ramseur's, basis: stated, note: "Recalled spelling: the article has Ramsuer's." }
    # A. P. Hill's division
    - { id: ap_hill_brockenbrough, name: Brockenbrough's brigade, command: ap_hill, stands: 8, wornAt: 6, spentAt: 4, commander: J. M. Brockenbrough, basis: stated }
    - { id: ap_hill_gregg, name: Gregg's brigade, command: ap_hill, stands: 10, wornAt: 8, spentAt: 5, commander: Maxcy Gregg, basis: stated }
    - { id: ap_hill_thomas, name: Thomas's brigade, command: ap_hill, stands: 9, wornAt: 7, spentAt: 5, commander: E. L. Thomas, basis: stated }
    - { id: ap_hill_lane, name: Lane's brigade, command: ap_hill, stands: 10, wornAt: 8, spentAt: 5, commander: J. H. Lane, basis: stated }
    - { id: ap_hill_archer, name: Archer's brigade, command: ap_hill, stands: 10, wornAt: 8, spentAt: 5, commander: James J. Archer, basis: stated }
    - { id: ap_hill_pender, name: Pender's brigade, command: ap_hill, stands: 10, wornAt: 8, spentAt: 5, commander: William Dorsey Pender, basis: stated }
    # Early's division
    - { id: early_atkinson, name: Atkinson's brigade, command: early, stands: 14, wornAt: 11, spentAt: 7, commander: Edmund Atkinson, nickname: Lawton's, basis: stated }
    - { id: early_hoke, name: Hoke's brigade, command: early, stands: 9, wornAt: 7, spentAt: 5, commander: Robert Hoke, nickname: Trimble's, basis: stated }
    - { id: early_walker, name: Walker's brigade, command: early, stands: 10, wornAt: 8, spentAt: 5, commander: James A. Walker, nickname: Early's, basis: stated }
    - { id: early_hays, name: Hays's brigade, command: early, stands: 10, wornAt: 7, spentAt: 4, exceptional: true, commander: Harry T. Hays, nickname: Louisiana, basis: stated }
    # Taliaferro's division
    - { id: taliaferro_paxton, name: Paxton's brigade, command: taliaferro, stands: 6, wornAt: 5, spentAt: 3, exceptional: true, commander: E. F. Paxton, basis: stated }
    - { id: taliaferro_jones, name: Jones's brigade, command: taliaferro, stands: 5, wornAt: 4, spentAt: 3, commander: J. R. Jones, basis: stated }
    - { id: taliaferro_warren, name: E. Warren's brigade, command: taliaferro, stands: 7, wornAt: 5, spentAt: 4, commander: E. T. H. Warren, nickname: Taliaferro's, basis: stated }
    - { id: taliaferro_pendleton, name: Pendleton's brigade, command: taliaferro, stands: 7, wornAt: 5, spentAt: 4, commander: Edmund Pendleton, basis: stated }
    # Stuart's division
    - { id: stuart_fitz_lee, name: Fitz Lee's brigade, command: stuart, arm: cavalry, stands: 10, wornAt: 8, spentAt: 5, commander: Fitzhugh Lee, basis: stated }
    - { id: stuart_whf_lee, name: W. H. F. Lee's brigade, command: stuart, arm: cavalry, stands: 10, wornAt: 8, spentAt: 5, commander: W. H. F. Lee, basis: stated }

  batteries:
    - { id: mclaws_bty1, name: McLaws's 1st battery, command: mclaws, guns: rifle, basis: stated, gunsBasis: house }
    - { id: mclaws_bty2, name: McLaws's 2nd battery, command: mclaws, guns: smoothbore, basis: stated, gunsBasis: house }
    - { id: anderson_bty1, name: R. H. Anderson's 1st battery, command: anderson, guns: rifle, basis: stated, gunsBasis: house, note: 'House reading of "Div Any", for both his batteries.' }
    - { id: anderson_bty2, name: R. H. Anderson's 2nd battery, command: anderson, guns: smoothbore, basis: stated, gunsBasis: house }
    - { id: pickett_bty1, name: Pickett's 1st battery, command: pickett, guns: napoleon, basis: stated, gunsBasis: house }
    - { id: pickett_bty2, name: Pickett's 2nd battery, command: pickett, guns: smoothbore, basis: stated, gunsBasis: house }
    - { id: ransom_bty1, name: Ransom's battery, command: ransom, guns: smoothbore, basis: stated, gunsBasis: house }
    - { id: longstreet_bty1, name: Longstreet's 1st battery, command: longstreet, guns: napoleon, basis: stated, gunsBasis: house, note: "House reading: the four corps batteries listed after Hood are Longstreet's." }
    - { id: longstreet_bty2, name: Longstreet's 2nd battery, command: longstreet, guns: rifle, basis: stated, gunsBasis: house }
    - { id: longstreet_bty3, name: Longstreet's 3rd battery, command: longstreet, guns: rifle, basis: stated, gunsBasis: house }
    - { id: longstreet_bty4, name: Longstreet's 4th battery, command: longstreet, guns: heavyRifle, basis: stated, gunsBasis: house }
    - { id: dh_hill_bty1, name: D. H. Hill's 1st battery, command: dh_hill, guns: rifle, basis: stated, gunsBasis: house }
    - { id: dh_hill_bty2, name: D. H. Hill's 2nd battery, command: dh_hill, guns: napoleon, basis: stated, gunsBasis: house }
    - { id: dh_hill_bty3, name: D. H. Hill's 3rd battery, command: dh_hill, guns: smoothbore, basis: stated, gunsBasis: house }
    - { id: ap_hill_bty1, name: A. P. Hill's 1st battery, command: ap_hill, guns: rifle, basis: stated, gunsBasis: house }
    - { id: ap_hill_bty2, name: A. P. Hill's 2nd battery, command: ap_hill, guns: rifle, basis: stated, gunsBasis: house }
    - { id: ap_hill_bty3, name: A. P. Hill's 3rd battery, command: ap_hill, guns: napoleon, basis: stated, gunsBasis: house }
    - { id: early_bty1, name: Early's 1st battery, command: early, guns: rifle, basis: stated, gunsBasis: house }
    - { id: early_bty2, name: Early's 2nd battery, command: early, guns: napoleon, basis: stated, gunsBasis: house }
    - { id: early_bty3, name: Early's 3rd battery, command: early, guns: smoothbore, basis: stated, gunsBasis: house }
    - { id: taliaferro_bty1, name: Taliaferro's 1st battery, command: taliaferro, guns: rifle, basis: stated, gunsBasis: house }
    - { id: taliaferro_bty2, name: Taliaferro's 2nd battery, command: taliaferro, guns: smoothbore, basis: stated, gunsBasis: house }
    - { id: jackson_bty1, name: Jackson's 1st battery, command: jackson, guns: rifle, basis: stated, gunsBasis: house, note: "House reading: the six corps batteries listed after Taliaferro are Jackson's." }
    - { id: jackson_bty2, name: Jackson's 2nd battery, command: jackson, guns: rifle, basis: stated, gunsBasis: house }
    - { id: jackson_bty3, name: Jackson's 3rd battery, command: jackson, guns: napoleon, basis: stated, gunsBasis: house }
    - { id: jackson_bty4, name: Jackson's 4th battery, command: jackson, guns: napoleon, basis: stated, gunsBasis: house }
    - { id: jackson_bty5, name: Jackson's 5th battery, command: jackson, guns: smoothbore, basis: stated, gunsBasis: house }
    - { id: jackson_bty6, name: Jackson's 6th battery, command: jackson, guns: smoothbore, basis: stated, gunsBasis: house }
    - { id: stuart_bty1, name: Stuart's 1st battery, command: stuart, guns: napoleon, horse: true, basis: stated, gunsBasis: house }
    - { id: stuart_bty2, name: Stuart's 2nd battery, command: stuart, guns: rifle, horse: true, basis: stated, gunsBasis: house }
